import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { calculate, unreproducedResults } from '#lib/narration/calculator.ts';
import { formatPercent, formatResult, formatValue } from '#lib/narration/numbers.ts';
import { frac, printTex, result, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, printWords, say } from '#lib/narration/words.ts';

const plain = (formula, decimals = 3) => printTex(formula, { decimals, plain: true });

describe('numbers', () => {
  test.each([
    [0.94028596, '0.940'],
    [0.1 + 0.2, '0.300'],
    [0.1 * 30, '3'],
    [-0, '0'],
    [-1e-17, '0'],
    [-0.00004321, '−0.0000432'],
    [73600, '73,600'],
    [1234.56789, '1234.568'],
    [12345.678, '12,345.678'],
    // Halves round away from zero, as on paper, although the float lies just below.
    [1.0005, '1.001'],
    [-1.0005, '−1.001'],
    [2000000000.5, '2,000,000,000.500'],
  ])('the result %d prints as %s', (value, text) => expect(formatResult(value)).toBe(text));

  test('values and percentages drop trailing zeros', () => {
    expect([formatValue(77.5), formatValue(0.1 + 0.2), formatPercent(0.6), formatPercent(2 / 3)]).toEqual([
      '77.5',
      '0.3',
      '60%',
      '66.7%',
    ]);
  });
});

describe('formulas', () => {
  test.each([
    [String.raw`-\frac{1}{2}\log_2\frac{1}{2} - \frac{1}{2}\log_2\frac{1}{2}`, 1],
    [String.raw`\sqrt{(1 - 4)^2 + (2 - (-2))^2}`, 5],
    [String.raw`1 - \left(\frac{1}{2}\right)^2 \cdot 2`, 0.5],
    [String.raw`|1 - 3| + |2 - 1|`, 3],
    [String.raw`12{,}000 / 4 \times 10^{-3}`, 3],
    [String.raw`x + 1`, NaN],
    [String.raw`1 + \cdots + 3`, NaN],
  ])('the calculator reads %s', (source, value) => expect(calculate(source)).toBe(value));

  test('a wrong result is noticed', () => {
    expect(unreproducedResults(String.raw`x = 0.5 + 0.25 = \boxed{0.751}`)).toEqual(['0.5 + 0.25 = 0.751']);
  });

  test('operands do not add up to a half that would round the other way', () => {
    expect(plain(tex`${1 / 32} + ${1 / 24} + ${1 / 16} ${result(13 / 96)}`)).toBe(
      String.raw`0.03125 + 0.04167 + 0.0625 \approx \boxed{0.135}`,
    );
    expect(unreproducedResults(String.raw`-0.1 - 0.0355 \approx \boxed{-0.135}`)).toHaveLength(1);
    expect(unreproducedResults(String.raw`-0.1 - 0.0355 \approx \boxed{-0.136}`)).toEqual([]);
  });

  test('a half that is left by a subtraction rounds away from zero', () => {
    expect(plain(tex`${4.5575} - ${4.6} ${result(4.5575 - 4.6)}`)).toContain('{-0.043}');
  });

  test('only a rounded result gets ≈', () => {
    expect(plain(tex`${frac(1, 4)} ${result(0.25)}`)).toBe(String.raw`\frac{1}{4} = \boxed{0.250}`);
    expect(plain(tex`${frac(1, 3)} ${result(1 / 3)}`)).toBe(String.raw`\frac{1}{3} \approx \boxed{0.333}`);
  });

  test('operands have enough digits for a calculator to reproduce the result', () => {
    const operand = fc.integer({ min: 1, max: 1e6 }).map((whole) => whole / 9973);
    const reproduces = (a, b) => {
      const [x, y, printed] = plain(tex`${a} / ${b} ${result(a / b)}`)
        .replaceAll('{,}', '')
        .match(/[\d.]+/g)
        .map(Number);
      expect(Math.abs(x / y - printed)).toBeLessThan(0.000501);
    };
    fc.assert(
      fc.property(
        operand,
        operand.map((value) => value + 0.1),
        reproduces,
      ),
      { seed: 1 },
    );
  });

  test('any text stays text', () => {
    const characters = fc.constantFrom(...'\\{}$&#^_%~<>|"\'ab,= é名\n');
    const staysText = (text) => {
      const source = printTex(term(text, { tone: 0, link: text }), { decimals: 3 });
      const html = katex.renderToString(source, { trust: true, strict: 'ignore', output: 'html' });
      const shown = html.replace(/<[^>]*>/g, '').replace(/&\w+;|&#\w+;/g, '?');
      expect([...shown.normalize().replace(/[^ab]/g, '')]).toEqual([...text.replace(/[^ab]/g, '')]);
    };
    fc.assert(
      fc.property(
        fc.string({ unit: characters, minLength: 1 }).filter((text) => !text.includes('é')),
        staysText,
      ),
      { seed: 1 },
    );
  });
});

test('sentences count and list', () => {
  const words = say`${counted(1, ['day', 'days'])}: ${listed(['a', 0.5, 'c'])}; ${listed([...'abcdefg'], 3)}`;
  expect(printWords(words, { decimals: 2 })).toBe('1 day: a, 0.50 and c; a, b and 5 others');
});
