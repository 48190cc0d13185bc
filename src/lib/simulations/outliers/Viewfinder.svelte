<!-- @component Outlines, on one camera's picture, what another sees. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import { MUTED } from '#lib/marks/palette.ts';
  import type { Camera } from './camera.ts';

  let { on, of }: { on: Camera; of: Camera } = $props();

  const [left, right] = $derived([0, of.box.width].map((by) => short(on.plane.x(of.plane.x.invert(of.box.x + by)))));
  const [top, bottom] = $derived([0, of.box.height].map((by) => short(on.plane.y(of.plane.y.invert(of.box.y + by)))));
</script>

<path d="M{left} {top}H{right}V{bottom}H{left}z" fill="none" stroke={MUTED} stroke-dasharray="3 4" />
