import type { LassoStep } from '#lib/algorithms/regression/lasso.ts';
import { across, down, inset } from '#lib/marks/canvas.ts';
import type { Box, Canvas } from '#lib/marks/canvas.ts';

type Boxes = { columns: Box } & Partial<Record<'charge' | 'paths' | 'errors' | 'diamond', Box>>;

/** Under each column are its value and its name. */
const FOOT = 58;

/** The slopes have the canvas to themselves until the penalty rises. A phone has room for one chart at a time. */
export function layOut(canvas: Canvas, kind: LassoStep['kind'], hasDiamond: boolean): Boxes {
  const whole = canvas.narrow ? inset(canvas, 4, 15, 4, 15) : inset(canvas, 12, 20, 8, 20);
  function slopesIn(box: Box) {
    const [above, charge] = down(inset(box, 0, 0, 8, 0), ['rest', canvas.name === 'wide' ? 52 : 42], 12);
    return { columns: inset(above, 24, 0, FOOT, 0), charge };
  }
  if (kind === 'start') return slopesIn(whole);

  if (canvas.narrow) {
    const [above, below] = down(whole, ['rest', 136], 4);
    return {
      columns: inset(above, 24, 0, FOOT, 0),
      diamond: hasDiamond ? above : undefined,
      ...(kind === 'validate' ? { errors: inset(below, 24, 0, 38, 26) } : { paths: inset(below, 24, 0, 20, 26) }),
    };
  }

  const isSlide = canvas.name === 'slide';
  const [main, diamond] = hasDiamond ? across(whole, ['rest', isSlide ? 400 : 316], 20) : [whole, undefined];
  const [left, right] = across(main, [main.width * (hasDiamond ? 0.35 : isSlide ? 0.53 : 0.565), 'rest'], 46);
  const { columns, charge } = slopesIn(left);
  // The errors take most of the room in the step that is about them.
  const paths = { ...right, y: columns.y, height: columns.height * (kind === 'validate' ? 0.42 : 1) };
  return { columns, charge, paths, errors: inset(right, 24 + paths.height + 46, 0, 36, 0), diamond };
}
