import { DEFAULT_DECIMALS, nudged } from './numbers.ts';

const TOKEN = /\d+(?:\.\d+)?|\\log_2|\\[a-z]+|\S/g;
const SPACING = /\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[,;! ]|\{,\}/g;
const CLOSERS: Record<string, string> = { '(': ')', '{': '}', '[': ']', '|': '|' };
const FUNCTIONS: Record<string, (value: number) => number> = {
  '\\sqrt': Math.sqrt,
  '\\log_2': Math.log2,
  '\\ln': Math.log,
  '\\exp': Math.exp,
};

/** What a reader's calculator makes of printed TeX arithmetic. NaN if it holds anything else, such as a symbol. */
export function calculate(tex: string): number {
  const tokens: string[] = tex.replace(SPACING, '').match(TOKEN) ?? [];
  const take = (...wanted: string[]) => wanted.includes(tokens[0]) && tokens.shift();

  function atom(): number {
    const token = tokens.shift() ?? 'end';
    if (token in CLOSERS) {
      const value = sum();
      if (!take(CLOSERS[token])) return NaN;
      return token === '|' ? Math.abs(value) : value;
    }
    if (token in FUNCTIONS) return FUNCTIONS[token](atom());
    if (/^\\[dt]?frac$/.test(token)) return atom() / atom();
    return token === 'e' ? Math.E : Number(token);
  }

  function power(): number {
    if (take('-')) return -power();
    const base = atom();
    return take('^') ? base ** atom() : base;
  }

  function product(): number {
    let value = power();
    for (;;) {
      if (take('/')) value /= power();
      else if (take('\\cdot', '\\times') || tokens[0] === '(' || tokens[0] in FUNCTIONS) value *= power();
      else return value;
    }
  }

  function sum(): number {
    let value = product();
    for (let sign; (sign = take('+', '-'));) value += (sign === '+' ? 1 : -1) * product();
    return value;
  }

  const value = sum();
  return tokens.length === 0 ? value : NaN;
}

/** Each printed result that the arithmetic just before it does not reproduce, as `arithmetic = result`. */
export function unreproducedResults(tex: string): string[] {
  const sides = tex.split(/(=|\\approx|,?\s*\\q?quad|\\\\)/);
  return sides.flatMap((side, index) => {
    if (sides[index - 1] !== '=' && sides[index - 1] !== '\\approx') return [];
    const [, digits, decimals = ''] = /^\s*\\boxed\{(-?\d+(?:\.(\d+))?)\}/.exec(side.replaceAll('{,}', '')) ?? [];
    // A whole result is exact, so rounded operands must come as close as they would to one with decimals.
    const places = decimals.length || DEFAULT_DECIMALS;
    const error = Math.abs(nudged(calculate(sides[index - 2]), places) - Number(digits));
    // A float, like a calculator, has only so many digits.
    const allowed = Math.max(10 ** -places / 2, Math.abs(Number(digits)) * 1e-11);
    return error > allowed ? [`${sides[index - 2].trim()} = ${digits}`] : [];
  });
}
