<!-- @component The rows side by side, as bodies that wait for a target as their head. A subgroup's stand on a plate. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { FAINT, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { stretches } from './line-up.ts';

  interface Props {
    box: Box;
    inside: readonly boolean[];
    radius: number;
    /** The plate's outline. */
    stroke: string;
    now: boolean;
    /** Outlines the heads that are yet to be dealt. */
    headless?: boolean;
  }

  let { box, inside, radius, stroke, now, headless }: Props = $props();

  const stride = $derived(box.width / inside.length);
  const xOf = (place: number) => box.x + (place + 0.5) * stride;
  const body = $derived.by(() => {
    const [half, tall] = [short(radius * 1.15), short(box.height - 2 * radius - 10)];
    const side = short(tall - half);
    return `m${-half} 0v${-side}a${half} ${half} 0 0 1 ${2 * half} 0v${side}z`;
  });
  const bodies = (wanted: boolean) =>
    inside.map((is, place) => (is === wanted ? `M${short(xOf(place))} ${short(box.y + box.height - 4)}${body}` : ''));
</script>

{#each stretches(inside) as { from, length } (from)}
  <rect
    {...box}
    x={short(box.x + from * stride)}
    width={short(length * stride)}
    rx="7"
    fill={now ? NOW : WASH}
    {stroke}
  />
{/each}
<path d={bodies(false).join('')} fill={FAINT} opacity="0.6" />
<path d={bodies(true).join('')} fill={MUTED} />
{#if headless}
  <path
    d={inside.map((_, place) => shapePath(0, radius, xOf(place), box.y + radius + 4)).join('')}
    fill="none"
    stroke={MUTED}
    stroke-dasharray="2 3"
  />
{/if}
