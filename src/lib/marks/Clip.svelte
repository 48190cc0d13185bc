<!-- @component Hides whatever of its children lies outside a box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './canvas.ts';
  import { awaitTurn } from './stage.svelte.ts';

  let { box, radius = 8, children }: { box: Box; radius?: number; children: Snippet } = $props();
  const id = $props.id();
  const hasTurn = awaitTurn();
</script>

<clipPath {id}><rect x={box.x} y={box.y} width={box.width} height={box.height} rx={radius} /></clipPath>
<g clip-path="url(#{id})">
  {#if hasTurn()}{@render children()}{/if}
</g>
