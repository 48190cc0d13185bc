<!-- @component Each bin's odds on a scale of ratios. Odds of 0 and of infinity have a lane at either end. -->
<script lang="ts">
  import { least, max } from 'd3-array';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, LINE, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { OddsFrame } from './model.ts';

  let { frame, box }: { frame: OddsFrame; box: Box } = $props();

  const LANE = 20;

  const stage = getStage();
  const { step } = $derived(frame);
  const { tallies, overall } = $derived(frame.run.result);
  const width = $derived(box.width / tallies.length);
  const [hasZero, hasInfinity] = $derived([0, Infinity].map((end) => tallies.some(({ odds }) => odds === end)));
  /** Doublings either side of even odds: an even number, so that half of it is a tick too. */
  const reach = $derived.by(() => {
    const logs = [overall, ...tallies].map(({ odds = 1 }) => Math.abs(Math.log2(odds))).filter(Number.isFinite);
    return Math.max(4, 2 * Math.ceil(max(logs)! / 2));
  });
  const plane = $derived(planeOf(inset(box, hasInfinity ? LANE : 0, 0, hasZero ? LANE : 0), [0, 1], [-reach, reach]));
  const heightOf = (odds: number) => clamp(plane.y(clamp(Math.log2(odds), -99, 99)), box.y, box.y + box.height);
  const ticks = $derived([
    ...[-reach, -reach / 2, 0, reach / 2, reach].map((power) => ({
      odds: 2 ** power,
      text: power < 0 ? `1/${2 ** -power}` : String(2 ** power),
    })),
    ...(hasZero ? [{ odds: 0, text: '0' }] : []),
    ...(hasInfinity ? [{ odds: Infinity, text: '∞' }] : []),
  ]);
  const done = $derived(frame.all('odds').filter(({ odds }) => odds !== undefined));
  const placeOf = (bin: number): Position => [box.x + (bin + 0.5) * width, heightOf(tallies[bin].odds!)];
  /** Exact odds need no padding: 4.5. */
  const textOf = (odds: number) => least([stage.format(odds), formatValue(odds)], (text) => text.length)!;
  const luck = $derived(frame.latest('luck'));
  const level = $derived(heightOf(overall.odds!));
</script>

{#each luck ? tallies : [] as { odds, luck: [low, high] }, bin (bin)}
  {#if odds !== undefined}
    <rect
      x={short(box.x + bin * width)}
      y={short(heightOf(high))}
      width={short(width)}
      height={short(heightOf(low) - heightOf(high))}
      fill={FAINT}
      opacity="0.3"
    />
  {/if}
{/each}
{#each ticks as { odds, text } (text)}
  <path d="M{box.x} {short(heightOf(odds))}h{box.width}" stroke={LINE} />
  <Label x={box.x - 6} y={heightOf(odds)} {text} anchor="end" fill={MUTED} maxWidth={box.x - 6} />
{/each}
<path d="M{box.x} {short(level)}h{box.width}" stroke={MUTED} stroke-width="1.5" stroke-dasharray="5 4" />
{#if step.kind === 'jump' && step.change > 0}
  <path
    d={polyline([placeOf(step.from), placeOf(step.to)])}
    stroke={NOW_STRONG}
    stroke-width="9"
    stroke-linecap="round"
  />
{/if}
<path d={polyline(done.map(({ bin }) => placeOf(bin)))} fill="none" stroke={INK} stroke-width="2" />
{#each tallies as { odds }, bin (bin)}
  {#if odds !== undefined}
    {const shown = $derived(frame.reached(`odds.${bin + 1}`))}
    {const [x, y] = $derived(placeOf(bin))}
    {const now = $derived(step.kind === 'luck' ? step.outside.includes(bin) : step.kind === 'odds' && step.bin === bin)}
    <Travel {x} y={shown ? y : box.y - 40} opacity={Number(shown)} link="bin:{bin}">
      {#if now}<circle r={width > 30 ? 11 : 8} fill={NOW_STRONG} />{/if}
      <circle r={width > 30 ? 6.5 : 4.5} fill={INK} stroke={SURFACE} stroke-width="1.5" />
      {#if shown && odds > 0 && odds < Infinity}
        {const below = $derived(y < box.y + 20 || (y > level && y < box.y + box.height - 16))}
        <Label
          y={below ? 20 : -20}
          text={firstFitting([textOf(odds)], width - 4, 13, true)}
          anchor="middle"
          halo
          bold
        />
      {/if}
    </Travel>
  {/if}
{/each}
