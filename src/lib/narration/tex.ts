import { unreproducedResults } from './calculator.ts';
import { toneClass } from './emphasis.ts';
import type { Emphasis, Printing } from './emphasis.ts';
import { groupThousands, round, roundOperand } from './numbers.ts';
import type { Rounded } from './numbers.ts';

interface TexPrinting extends Printing {
  /** Standard LaTeX, without the colours and links that only KaTeX knows. */
  plain?: boolean;
}

type Printer = (printing: TexPrinting & { operandDecimals: number }) => string;

/** A formula whose numbers are not yet rounded. */
export interface Tex {
  printer: Printer;
}

/** A number is an operand, and a string is text, whatever characters it has. */
export type TexPart = Tex | number | string;

const ESCAPES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
};

export const escapeTex = (text: string): string =>
  text
    .normalize()
    .replace(/\p{C}/gu, ' ')
    .replace(/[\\^~<>|{}$&#_%]/g, (character) => ESCAPES[character] ?? `\\${character}`);

const asTex = ({ digits }: Rounded): string =>
  groupThousands(digits, '{,}')
    .replace(/e\+?(-?\d+)/, ' \\cdot 10^{$1}')
    .replace('Infinity', '\\infty');

function printerOf(part: TexPart): Printer {
  if (typeof part === 'string') return () => `\\text{${escapeTex(part)}}`;
  if (typeof part === 'number') return ({ operandDecimals }) => asTex(roundOperand(part, operandDecimals));
  return part.printer;
}

export const tex = (source: TemplateStringsArray, ...parts: TexPart[]): Tex => ({
  printer: (printing) => String.raw(source, ...parts.map((part) => printerOf(part)(printing))),
});

export const frac = (above: TexPart, below: TexPart): Tex => tex`\frac{${above}}{${below}}`;

export const joined = (parts: readonly TexPart[], separator: Tex): Tex => ({
  printer: (printing) => parts.map((part) => printerOf(part)(printing)).join(separator.printer(printing)),
});

/** `a + b + c`. Past `most` terms, the middle ones become dots. */
export const added = (terms: readonly TexPart[], most = 6): Tex =>
  joined(terms.length > most ? [...terms.slice(0, most - 2), tex`\cdots`, terms.at(-1)!] : terms, tex` + `);

/** An operand that follows an operator: in brackets if it is negative. */
export const signed = (value: number): Tex => (value < 0 ? tex`(${value})` : tex`${value}`);

/** An operand's square: in brackets if it is negative, or so small that it has a power of ten of its own. */
export const squared = (value: number): Tex => (value !== 0 && value < 1e-6 ? tex`(${value})^2` : tex`${value}^2`);

/** A part in the colour of its mark, lit together with it. */
export const term = (part: TexPart, { tone, link }: Emphasis): Tex => ({
  printer(printing) {
    let source = printerOf(part)(printing);
    if (printing.plain) return source;
    if (tone !== undefined) source = `\\htmlClass{${toneClass(tone)}}{${source}}`;
    return link ? `\\htmlData{link=${link.replace(/[^\w:. -]/g, '')}}{${source}}` : source;
  },
});

const relation = (values: Rounded[]): string => (values.every(({ exact }) => exact) ? '=' : '\\approx');

/** `= value` or `≈ value` for an intermediate result, with an operand's digits. */
export const equals = (value: number): Tex => ({
  printer({ operandDecimals, hideResults }) {
    const rounded = roundOperand(value, operandDecimals);
    return hideResults ? '= {?}' : `${relation([rounded])} ${asTex(rounded)}`;
  },
});

/** `= value` or `≈ value`, highlighted: what this step found. Several values print as a point. */
export const result = (value: number | readonly number[]): Tex => ({
  printer({ decimals, plain, hideResults }) {
    const values = [value].flat().map((each) => round(each, decimals));
    const list = values.map(asTex).join(',\\, ');
    const shown = hideResults ? '{\\,{?}\\,}' : values.length > 1 ? `(${list})` : list;
    const sign = hideResults ? '=' : relation(values);
    // A line may break before the sign, but not between the sign and its result.
    return plain ? `${sign} \\boxed{${shown}}` : `\\allowbreak ${sign} \\nobreak \\htmlClass{tone-now}{${shown}}`;
  },
});

/** Operands get as many digits as it takes for a calculator to reproduce each result. */
export function printTex({ printer }: Tex, printing: TexPrinting): string {
  const { decimals } = printing;
  const reproduces = (operandDecimals: number) =>
    unreproducedResults(printer({ decimals, operandDecimals, plain: true })).length === 0;
  const operandDecimals = [1, 2, 3, 4, 5, 6, 7, 8].map((extra) => decimals + extra).find(reproduces) ?? decimals + 1;
  return printer({ ...printing, operandDecimals });
}
