<!-- @component The rows on a map: dropped ones fade, copied ones swell, and synthetic ones slide out along a line. -->
<script lang="ts">
  import { rollup } from 'd3-array';
  import { COMMON, RARE } from '#lib/algorithms/preparation/rebalance.ts';
  import Label from '#lib/marks/Label.svelte';
  import { placeNames } from '#lib/marks/names.ts';
  import { NOW_STRONG } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import RowCrowd from '#lib/marks/RowCrowd.svelte';
  import type { CrowdRow } from '#lib/marks/RowCrowd.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { isTest } from './camera.ts';
  import type { ResamplingFrame } from './model.ts';

  interface Props {
    frame: ResamplingFrame;
    plane: DataPlane;
    /** For a couple of hundred rows; more are drawn smaller. */
    radius: number;
    isClose?: boolean;
    /** Only the large map says what happens now. */
    isMain?: boolean;
  }

  let { frame, plane, radius: usual, isClose, isMain }: Props = $props();

  const MAX_SWELLING = 5;
  const MAX_COUNTED = 12;

  const { step, input, run } = $derived(frame);
  const { labels, training, test, method } = $derived(input);
  const { picked, made } = $derived(run.result);
  const isTesting = $derived(isTest(step));
  const radius = $derived(usual * clamp((200 / training.length) ** 0.3, 0.4, 1.5));
  const times = $derived(
    rollup(
      picked.slice(0, step.changed),
      ({ length }) => length,
      (row) => row,
    ),
  );
  const shown = $derived(isTesting ? test : training);
  const common = $derived(shown.filter((row) => labels[row] === COMMON));
  const rare = $derived(shown.filter((row) => labels[row] === RARE));
  const isDropping = $derived(method === 'under' && !isTesting && step.changed > 0);
  const isCopying = $derived(method === 'over' && !isTesting);
  const rareRadius = $derived(radius * (rare.length * 4 < common.length ? 1.5 : 1));
  /** The few that are left matter as much as the rare ones. */
  const commonRadius = $derived(isDropping && common.length - step.changed <= 4 * rare.length ? rareRadius : radius);

  const sized = (rows: readonly number[], radiusOf: (row: number) => number) =>
    rows.map((row): CrowdRow => [...plane.placeRow(row), radiusOf(row)]);
  const swelling = (row: number) => (times.has(row) ? Math.min(MAX_SWELLING, 2 + Math.sqrt(times.get(row)!) / 2) : 0);
  const votes = $derived.by(() => {
    if (!isCopying || !isClose || rare.length > MAX_COUNTED) return [];
    const names = rare.flatMap((row, place) =>
      times.has(row) ? [{ row: place, text: `×${1 + times.get(row)!}`, clearance: radius }] : [],
    );
    return placeNames(names, rare.map(plane.placeRow), plane.box);
  });
  const synthetic = $derived(
    made.map(({ row, point }, turn): CrowdRow =>
      turn < step.changed ? [...plane.place(point), radius * 0.62] : [...plane.placeRow(row), 0],
    ),
  );
  /** The accuracy is about the mistakes, and the recall about the rare rows. */
  const lit = $derived.by(() => {
    if (step.kind === 'accuracy')
      return test.filter((row, place) => run.result[step.stage].predicted[place] !== labels[row]);
    if (step.kind === 'recall' || step.kind === 'too-few') return rare;
    return step.kind === 'drop' || step.kind === 'copy' ? [step.row] : [];
  });
  const haloOf = (row: number) =>
    shapePath(0, (labels[row] === RARE ? rareRadius : radius) * (lit.length > 1 ? 2 : 3), ...plane.placeRow(row));
</script>

{#key isTesting}
  {#if isMain}
    <path d={lit.map(haloOf).join('')} fill={NOW_STRONG} data-link={'row' in step ? `row:${step.row}` : undefined} />
  {/if}
  {#if isDropping}<RowCrowd rows={sized(common, () => radius)} classOf={() => -1} opacity={0.35} />{/if}
  <RowCrowd
    rows={sized(common, (row) => (isDropping && times.has(row) ? 0 : commonRadius))}
    classOf={() => COMMON}
    opacity={isDropping ? 1 : isClose ? 0.4 : 0.7}
  />
  {#if isCopying}
    <RowCrowd rows={sized(rare, (row) => radius * swelling(row))} classOf={() => RARE} opacity={0.25} />
  {/if}
  {#if !isTesting}
    <RowCrowd rows={synthetic} classOf={() => RARE} hollow={isClose} opacity={'nearest' in step ? 0.6 : 0.9} />
  {/if}
  <RowCrowd rows={sized(rare, () => rareRadius)} classOf={() => RARE} rimmed />
  {#each votes as { row, text, x, y } (row)}
    <Travel {x} {y}><Label {text} anchor="middle" bold halo /></Travel>
  {/each}
{/key}
