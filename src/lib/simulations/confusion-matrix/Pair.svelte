<!-- @component A tile with a true class, solid, above a predicted one, hollow. -->
<script lang="ts">
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { colour } from '#lib/marks/palette.ts';
  import { markOf } from '#lib/marks/pictures.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { levelsIn } from './layout.ts';

  interface Props {
    box: Box;
    actual: number;
    predicted: number;
    radius: number;
    fill: string;
    pictures: readonly string[] | undefined;
  }

  let { box, actual, predicted, radius, fill, pictures }: Props = $props();

  const x = $derived(box.x + box.width / 2);
  const [upper, lower] = $derived(levelsIn(box));
</script>

<rect x={short(box.x)} y={short(box.y)} width={short(box.width)} height={short(box.height)} rx="5" {fill} />
<g transform={translate(x, upper)}><path {...markOf(actual, radius, pictures)} fill={colour(actual)} /></g>
<path
  d={shapePath(predicted, radius * 0.88, x, lower)}
  fill="none"
  stroke={colour(predicted)}
  stroke-width={short(radius / 4)}
/>
