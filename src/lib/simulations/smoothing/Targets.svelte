<!-- @component What the values slide to: each bin or cluster with its level, or the fitted line. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { lineAt } from '#lib/math/line.ts';
  import type { Layout } from './layout.ts';
  import { groupsAt } from './state.ts';
  import type { SmoothingFrame } from './state.ts';

  let { frame, layout }: { frame: SmoothingFrame; layout: Layout } = $props();

  const TRAILING_ZEROS = /(?<=\.\d+?)0+$/;

  const stage = getStage();
  const { input, step } = $derived(frame);
  const { plane, xs, pitch } = $derived(layout);
  const { box } = $derived(plane);
  const line = $derived(frame.latest('line')?.line);

  const panels = $derived(
    groupsAt(frame).map(({ rows, low, high }, group) => {
      const [first, last] = extent(rows, (row) => xs[row]) as [number, number];
      const margin = input.other ? 12 : pitch / 2 - Math.min(1.5, pitch / 4);
      const [y, bottom] = input.isBinned ? [box.y, box.y + box.height] : [plane.y(high) - 12, plane.y(low) + 12];
      const isDone = frame.reached(`smooth.${group + 1}`);
      const level = frame.run.result[rows[0]];
      const levels = input.method === 'boundaries' ? [low, high] : isDone ? [level] : [];
      const width = last - first + 2 * margin;
      const name = `${input.isBinned ? 'bin' : 'cluster'} ${group + 1}`;
      const value =
        levels.length === 1 && !layout.hasLists ? stage.format(level).replace(TRAILING_ZEROS, '') : undefined;
      const room = input.isBinned ? width - 4 : box.width / 4;
      const text = firstFitting(value ? [`${name}: ${value}`, value] : [name], room, 13, true);
      const half = textWidth(text, 13, true) / 2;
      // A bin is named at its foot, and a cluster above its right-hand corner.
      const at = input.isBinned
        ? { x: first - margin + width / 2, y: bottom - 14 }
        : { x: Math.min(last + margin + half, box.x + box.width - half), y: Math.max(y - 6, box.y + 6) };
      return { x: first - margin, y, width, height: bottom - y, levels, text, at };
    }),
  );
  /** Clusters can lie anywhere, so a label gives way to an earlier one. */
  const isClear = (group: number) =>
    input.isBinned ||
    panels
      .slice(0, group)
      .every(
        ({ at, text }) =>
          Math.abs(at.y - panels[group].at.y) > 16 ||
          Math.abs(at.x - panels[group].at.x) > textWidth(text + panels[group].text) / 2 + 6,
      );
</script>

{#each panels as { x, y, width, height }, group (group)}
  {const isNow = $derived('group' in step && step.group === group)}
  <rect
    x={short(x)}
    y={short(y)}
    width={short(width)}
    height={short(height)}
    rx="8"
    fill={tint(group)}
    fill-opacity="0.75"
    stroke={isNow ? NOW_STRONG : undefined}
    stroke-width="2.5"
    data-link="group:{group}"
  />
{/each}
{#each panels as { x, width, levels, text, at }, group (group)}
  <path
    d={levels.map((level) => `M${short(x)} ${short(plane.y(level))}h${short(width)}`).join('')}
    stroke={colour(group)}
    stroke-width="2.5"
  />
  {#if text && isClear(group)}
    <Label {...at} {text} anchor="middle" fill={colour(group)} bold halo={!input.isBinned} link="group:{group}" />
  {/if}
{/each}
{#if line}
  <Clip {box}>
    <path
      d={polyline(plane.x.domain().map((x) => [plane.x(x), plane.y(lineAt(line, x))]))}
      stroke={step.kind === 'line' ? NOW_STRONG : colour(0)}
      stroke-width={step.kind === 'line' ? 4 : 2.5}
    />
  </Clip>
{/if}
