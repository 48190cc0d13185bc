<!-- @component A few dozen rows as class shapes, which travel and change size between frames. -->
<script lang="ts" module>
  export interface PlacedToken {
    x: number;
    y: number;
    radius: number;
    /** The class; negative for none. */
    index: number;
    /** Drawn only where it fits. */
    text?: string;
    link?: string;
    opacity?: number;
  }
</script>

<script lang="ts">
  import { short, translate } from './canvas.ts';
  import Label from './Label.svelte';
  import { colour, MUTED, SURFACE } from './palette.ts';
  import { markOf } from './pictures.ts';
  import Pressable from './Pressable.svelte';
  import { glide } from './stage.svelte.ts';
  import { textWidth } from './text.ts';

  interface Props {
    /** A token keeps its place in this list from frame to frame. */
    tokens: readonly PlacedToken[];
    textSize?: number;
    /** From `picturesOf`. They take the place of shapes that are large enough. */
    pictures?: readonly string[];
    /** Makes each token a button. */
    onpress?: (token: number) => void;
    nameOf?: (token: number) => string;
  }

  let { tokens, textSize = 13, pictures, onpress, nameOf }: Props = $props();

  const places = glide(() => tokens.map(({ x, y, radius, opacity = 1 }) => [x, y, radius, opacity]));
  /** Only the circle and the square have room for text right across. */
  const fits = ({ text, radius, index }: PlacedToken) =>
    radius >= 9 && textWidth(text!, textSize, true) < radius * (index < 2 ? 1.9 : 1.2);
  const allFit = $derived(tokens.every((token) => token.text && fits(token)));
</script>

{#each tokens as { index, text, link }, token (token)}
  {const [x, y, radius, opacity] = $derived(places.current[token])}
  <Pressable name={nameOf?.(token) ?? ''} onpress={onpress && (() => onpress(token))} {link}>
    <g transform={translate(x, y)} opacity={opacity < 1 ? short(opacity) : undefined}>
      <path {...markOf(index, radius, pictures)} fill={index < 0 ? MUTED : colour(index)} />
      {#if allFit}<Label text={text!} size={textSize} anchor="middle" fill={SURFACE} bold />{/if}
    </g>
  </Pressable>
{/each}
