<!-- @component Every pair of features as a small scatter plot, and at the end as its correlation. Pressing one picks it. -->
<script lang="ts">
  import { axisOf } from '#lib/data/edit.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { dotsPath } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { CovarianceModel } from './model.ts';
  import { columnsOnShow, sampleOf, toneOf } from './state.ts';

  let { frame, box, change }: Omit<ViewProps<CovarianceModel>, 'canvas'> & { box: Box } = $props();

  const MAX_PLOTS = 4;

  const { pair, rows } = $derived(frame.input);
  const columns = $derived(columnsOnShow(frame));
  const filled = $derived(frame.reached('matrix'));
  const features = $derived(
    filled ? [...columns.keys()] : [...new Set([...pair, ...columns.keys()])].slice(0, MAX_PLOTS).sort((a, b) => a - b),
  );
  const roomy = $derived(features.length <= MAX_PLOTS);
  const margin = $derived(roomy ? 0 : Math.min(104, Math.max(...columns.map(({ name }) => textWidth(name))) + 8));
  const size = $derived(Math.min(box.width - margin, box.height - 22) / features.length);
  const left = $derived(box.x + (box.width + margin - size * features.length) / 2);
  const top = $derived(box.y + 22 + (box.height - 22 - size * features.length) / 2);
  const sample = $derived(sampleOf(rows.length, 300));
  const axes = $derived(columns.map(axisOf));
  const picked = (feature: number) => sample.map((row) => columns[feature].values[row]);
  const title = $derived(
    filled
      ? 'The correlation matrix'
      : features.length < columns.length
        ? `Pairs of ${MAX_PLOTS} of the ${columns.length} features`
        : 'Every pair of features',
  );
</script>

<Label x={left - margin + 2} y={top - 14} text={title} bold />
{#each features as y, line (y)}
  {const middle = $derived(top + (line + 0.5) * size)}
  {#if !roomy}<Label x={left - 5} y={middle} text={columns[y].name} anchor="end" maxWidth={margin - 6} />{/if}
  {#each features as x, column (x)}
    {const cell = $derived(
      inset(
        { x: short(left + column * size), y: short(top + line * size), width: short(size), height: short(size) },
        roomy ? 2 : 0.5,
      ),
    )}
    {const centre = $derived(cell.x + cell.width / 2)}
    {const { r } = $derived(frame.run.result.matrix[y][x])}
    {#if roomy && x === y}
      <Label x={centre} y={middle} text={columns[x].name} anchor="middle" maxWidth={size - 2} bold />
    {:else}
      <Pressable
        name="Plot {columns[y].name} against {columns[x].name}"
        onpress={change && (() => change({ x: columns[x].name, y: columns[y].name }))}
      >
        <rect {...cell} rx={roomy ? 6 : 2} fill={WASH} />
        {#if filled && r !== undefined}
          <rect
            {...cell}
            rx={roomy ? 6 : 2}
            fill={colour(toneOf(r))}
            opacity={short(Math.abs(r) * (size > 40 ? 0.42 : 0.9))}
          />
        {/if}
        {#if roomy && !(filled && x > y)}
          <path
            d={dotsPath(planeOf(inset(cell, 4), axes[x], axes[y]), { xs: picked(x), ys: picked(y) })}
            stroke={MUTED}
            stroke-width={short(size / (sample.length > 40 ? 30 : 15))}
            stroke-linecap="round"
          />
        {:else if size > 40}
          <Label
            x={centre}
            y={middle}
            text={r === undefined ? '–' : formatResult(r, 2)}
            size={roomy ? 18 : 13}
            anchor="middle"
            maxWidth={size}
            bold
          />
        {:else if r !== undefined && r < -0.3}
          <path d="M{short(centre - 3)} {short(middle)}h6" stroke={WASH} stroke-width="2" />
        {/if}
        {#if x === pair[0] && y === pair[1]}
          <rect {...cell} rx={roomy ? 6 : 2} fill="none" stroke={NOW_STRONG} stroke-width="3" />
        {/if}
      </Pressable>
    {/if}
  {/each}
{/each}
