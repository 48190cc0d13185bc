<!-- @component A branch, which keeps its width where it runs sideways. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';

  interface Props {
    from: Position;
    to: Position;
    width: number;
    fill: string;
    strength: number;
    link: string;
  }

  let { from, to, width, fill, strength, link }: Props = $props();

  const ends = glide(() => [...from, ...to]);
  const path = $derived.by(() => {
    const [x0, y0, x1, y1] = ends.current;
    const half = Math.max(1, width / 2);
    const lean = clamp((x1 - x0) / (y1 - y0) || 0, -1, 1) * Math.min(half, (y1 - y0) / 2);
    const [left, right] = [(y0 + y1) / 2 + lean, (y0 + y1) / 2 - lean];
    const down = [x0 - half, left, x1 - half, left, x1 - half, y1];
    const up = [x1 + half, right, x0 + half, right, x0 + half, y0];
    return `M${short(x0 - half)} ${short(y0)}C${down.map(short).join(' ')}h${short(2 * half)}C${up.map(short).join(' ')}Z`;
  });
</script>

<path d={path} {fill} fill-opacity={strength} stroke={fill} stroke-opacity="0.5" stroke-width="0.75" data-link={link} />
