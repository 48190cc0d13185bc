<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import ErrorAlong from './ErrorAlong.svelte';
  import Fits from './Fits.svelte';
  import Handles from './Handles.svelte';
  import Ledger from './Ledger.svelte';
  import type { BiasVarianceModel } from './model.ts';
  import Slice from './Slice.svelte';
  import TradeOff from './TradeOff.svelte';

  let { frame, canvas, change }: ViewProps<BiasVarianceModel> = $props();

  const { narrow } = $derived(canvas);
  const { grid, heights, compare } = $derived(frame.input);
  const slide = $derived(canvas.name === 'slide');

  /** The fits have the full height until there is an error to split. */
  const opening = glide(() => Number(compare === 'one' && frame.reached('bias')));
  const share = $derived(opening.current);

  /** The slice shares the plot's y axis, and the error along x shares its x axis. */
  const boxes = $derived.by(() => {
    const whole = narrow ? inset(canvas, 26, 10, 4, 36) : inset(canvas, 34, 18, 14, 46);
    if (compare === 'all') {
      if (!narrow) {
        const [left, right] = across(whole, ['rest', slide ? 420 : 330], 56);
        return { plot: inset(left, 0, 0, 28), side: inset(right, -24, 0, -4, 0) };
      }
      const [plot, side] = down(whole, [126, 'rest'], 38);
      return { plot, side };
    }
    const below = narrow ? 160 : slide ? 124 : 144;
    const [top] = down(whole, ['rest', 34 + share * (below - 34)]);
    const widths: ['rest', number] = ['rest', narrow ? 76 : slide ? 290 : 230];
    const [plot, side] = across(top, widths, narrow ? 10 : 22);
    const [, bottom] = down(whole, ['rest', below - (narrow ? 40 : 48)]);
    if (narrow) {
      const [along, ledger] = down(bottom, ['rest', 44], 6);
      return { plot, side, along: { ...along, width: plot.width }, ledger: inset(ledger, 0, 0, 0, -30) };
    }
    const [along, ledger] = across(bottom, widths, 22);
    return { plot, side, along, ledger: inset(ledger, -20, 0, 0, 10) };
  });
  const plane = $derived(planeOf(boxes.plot, [grid[0], grid.at(-1)!], heights));
</script>

<Fits {frame} {plane} {narrow} />
{#if boxes.along}
  <Slice {frame} {plane} box={boxes.side} {narrow} />
  {#if frame.reached('bias')}
    <g opacity={share < 1 ? share ** 4 : undefined}>
      <ErrorAlong {frame} box={boxes.along} {narrow} />
      <Ledger {frame} box={boxes.ledger} {narrow} />
    </g>
  {/if}
  <Handles {frame} {plane} {change} {narrow} />
{:else}
  <TradeOff {frame} box={boxes.side} {narrow} choose={change && ((setting) => change({}, `fit.${setting}`))} />
{/if}
