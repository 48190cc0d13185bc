declare module 'jstat-esm' {
  interface Distribution<Shape extends number[]> {
    pdf(x: number, ...shape: Shape): number;
    cdf(x: number, ...shape: Shape): number;
    /** The quantile. */
    inv(p: number, ...shape: Shape): number;
  }

  /** Reduces `a` with `b` beside it, so that the solution of `a x = b` ends each row. */
  export function gauss_jordan(a: number[][], b: number[][]): number[][];
  export function inv(matrix: number[][]): number[][];

  export const chisquare: Distribution<[df: number]>;
  export const normal: Distribution<[mean: number, deviation: number]>;
  export const studentt: Distribution<[df: number]>;
}
