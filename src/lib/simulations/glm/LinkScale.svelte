<!-- @component The same model before the link is undone: straight lines, with those of earlier iterations behind. -->
<script lang="ts">
  import { extent, mean, range, sort } from 'd3-array';
  import { familyOf } from '#lib/algorithms/glm/families.ts';
  import { predictorsAt } from '#lib/algorithms/glm/likelihood.ts';
  import type { Coefficients } from '#lib/algorithms/glm/likelihood.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { fitText, textWidth } from '#lib/marks/text.ts';
  import type { FrameOf } from '#lib/simulation/contract.ts';
  import { lineLabels } from './line-labels.ts';
  import type { GlmModel } from './model.ts';
  import { lineName, linkName } from './words.ts';

  interface Props {
    frame: FrameOf<GlmModel>;
    coefficients: Coefficients;
    box: Box;
    /** It stands under the other plot, and shares its x axis. */
    bare: boolean;
  }

  let { frame, coefficients, box, bare }: Props = $props();

  const BANDS = 7;
  const stage = getStage();

  const { input, run, step } = $derived(frame);
  const { axis, query, along, classes } = $derived(input);
  const endsOf = (lines: Coefficients) => axis.map((at) => predictorsAt(lines, query.with(along, at)));
  const plane = $derived.by(() => {
    const [low, high] = extent(endsOf(run.result.coefficients).flat()) as [number, number];
    const room = Math.max((high - low) * 0.2, Math.abs(high) * 1e-3) || 1;
    return planeOf(box, axis, [low - room, high + room]);
  });
  const { x, y } = $derived(plane);
  const pathsOf = (lines: Coefficients) =>
    lines.map((_, line) => polyline(endsOf(lines).map((z, end) => [x(axis[end]), y(z[line])])));
  const earlier = $derived(
    step.kind === 'iterate' ? frame.all('iterate').flatMap(({ from }) => pathsOf(from.coefficients)) : [],
  );
  /** Bands of rows along a lone feature, each as its own mean or class shares on the link's scale. */
  const bands = $derived.by(() => {
    const { columns, y: ys } = input.problem;
    if (columns.length > 1 || input.isSwitch || ys.length < 3 * BANDS) return [];
    const rows = sort(range(ys.length), (row) => columns[0][row]);
    return range(BANDS).map((band) => {
      const members = rows.slice((band * rows.length) / BANDS, ((band + 1) * rows.length) / BANDS);
      const shares = classes.map((_, lane) => mean(members, (row) => Number(ys[row] === lane))!);
      const z = familyOf(input.problem).link(classes.length > 0 ? shares : [mean(members, (row) => ys[row])!]);
      // A share of 0 or 1 has no finite log-odds, though rounding may give it some.
      return {
        at: mean(members, (row) => columns[0][row])!,
        z: z.map((each) => (classes.length > 0 && Math.abs(each) > 20 ? NaN : each)),
      };
    });
  });
  const ringsOf = (line: number) =>
    bands.map(({ at, z }) => (Number.isFinite(z[line]) ? shapePath(0, 4.5, x(at), y(z[line])) : '')).join('');
  const toneOf = (line: number) => (classes.length > 0 ? colour(line + 1) : INK);
  const labels = $derived(
    classes.length === 0
      ? []
      : lineLabels(
          coefficients.map((_, line) => ({
            text: fitText(lineName(input, line), box.width * 0.55, 13, true),
            ends: endsOf(coefficients).map((z) => y(z[line])),
          })),
          box,
          bands.flatMap(({ at, z }) => z.map((each): Position => [x(at), y(each)])),
          x(query[along]),
        ),
  );
</script>

<Clip {box}>
  <rect {...box} fill={WASH} />
  <path d={earlier.join('')} stroke={FAINT} stroke-width="1.5" />
  {#each pathsOf(coefficients) as d, line (line)}
    <path {d} stroke={toneOf(line)} stroke-width="3" />
    <path d={ringsOf(line)} fill={SURFACE} stroke={colour(classes.length > 0 ? line + 1 : 0)} stroke-width="2" />
  {/each}
  {#if 'z' in step}
    {const at = $derived(x(query[along]))}
    <path d="M{short(at)} {box.y}v{box.height}" stroke={MUTED} stroke-dasharray="3 4" />
    {#each step.z as z, line (line)}
      {#if step.kind === 'line'}<path d={shapePath(0, 11, at, y(z))} fill={NOW_STRONG} />{/if}
      <path d={shapePath(0, 5.5, at, y(z))} fill={toneOf(line)} />
    {/each}
  {/if}
</Clip>
<Axes
  {plane}
  xTitle={bare ? undefined : input.names[along]}
  xTicks={bare ? [] : input.isSwitch ? [0, 1] : undefined}
  yTitle={linkName(input)}
/>
{#if bands.length > 0}
  {const text = $derived(bare ? 'groups' : `groups of ${input.table.noun[1]}`)}
  {const keyX = $derived(bare ? box.x + 110 : box.x + box.width - Math.min(textWidth(text), box.width / 2) + 4)}
  <path
    d={shapePath(0, 4, keyX - 14, box.y - 13)}
    fill={SURFACE}
    stroke={colour(classes.length > 0 ? 7 : 0)}
    stroke-width="2"
  />
  <Label x={keyX - 4} y={box.y - 13} {text} fill={MUTED} maxWidth={box.width / 2} />
{/if}
{#each labels as { line, text, x, y } (line)}
  <Label {x} {y} {text} anchor="middle" fill={toneOf(line)} bold />
{/each}
{#if 'z' in step && classes.length === 0}
  {const at = $derived(x(query[along]))}
  {const onLeft = $derived(at > box.x + box.width / 2)}
  <Label
    x={at + (onLeft ? -8 : 8)}
    y={box.y + 14}
    text="z = {stage.format(step.z[0])}"
    anchor={onLeft ? 'end' : 'start'}
    size={bare ? 13 : 15}
    bold
    halo
  />
{/if}
