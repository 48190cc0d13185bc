<!-- @component The three sets side by side, each as wide as its share. The test set is locked until it is used. -->
<script lang="ts">
  import { classesOf } from '#lib/data/table.ts';
  import { across, inset, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { picturesOf } from '#lib/marks/pictures.ts';
  import Piles from '#lib/marks/Piles.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { SHARE } from './model.ts';
  import type { HoldoutModel } from './model.ts';

  type Props = Pick<ViewProps<HoldoutModel>, 'frame' | 'change'> & { box: Box; narrow: boolean; missed: number[] };
  let { frame, change, box, narrow, missed }: Props = $props();

  const JOBS: Record<string, string[]> = {
    training: ['to learn from'],
    validation: ['to choose with', 'to choose'],
    test: ['to judge, once', 'to judge'],
  };

  const { step, input } = $derived(frame);
  const { table, training, validation, test, shares, select } = $derived(input);
  const [size, gap] = $derived(narrow ? [12, 10] : [14, 14]);
  const perCent = $derived((box.width - 2 * gap) / 100);
  const body = $derived(inset(box, narrow ? 19 : 23, 0, 0));
  const boxes = $derived(across(body, ['rest', shares.validation * perCent, shares.test * perCent], gap));

  const height = glide(() => body.height);

  const merged = $derived(frame.reached('refit'));
  const leaked = $derived(select === 'all' && frame.reached('select'));
  const sealed = $derived(step.kind !== 'test' && !leaked);
  const trays = $derived([
    ...(merged
      ? [
          {
            name: 'training',
            box: { ...boxes[0], width: boxes[0].width + gap + boxes[1].width },
            rows: [...training, ...validation],
          },
        ]
      : [
          { name: 'training', box: boxes[0], rows: training },
          { name: 'validation', box: boxes[1], rows: validation },
        ]),
    { name: 'test', box: boxes[2], rows: test, sealed },
  ]);
  const inUse = $derived(
    {
      split: [],
      select: select === 'all' ? ['training', 'validation', 'test'] : ['training'],
      try: ['validation'],
      choose: ['validation'],
      refit: ['training'],
      test: ['test'],
    }[step.kind] as string[],
  );

  // A narrow tray's title starts to its left, and pushes its neighbour's along.
  const titles = $derived.by(() => {
    let limit = box.x + box.width;
    return trays.toReversed().map(({ name, box: { x }, rows }) => {
      const text = `${name} ${rows.length}`;
      const width = textWidth(text, size, true);
      const left = Math.min(x + 2, limit - width - (name === 'test' ? 18 : 0));
      limit = left - 10;
      return { name, text, x: left, width };
    });
  });

  const resizable: ('validation' | 'test')[] = $derived(merged ? ['test'] : ['validation', 'test']);

  function resize(set: 'validation' | 'test', [x]: Position) {
    const { x: left, width } = boxes[set === 'test' ? 2 : 1];
    change?.({ [set]: clamp(Math.round((left + width - x - gap / 2) / perCent), SHARE.min, SHARE.max) });
  }
</script>

{#each trays as { name, box: tray } (name)}
  <rect
    {...tray}
    height={height.current}
    rx="8"
    fill={WASH}
    stroke={inUse.includes(name) ? NOW_STRONG : undefined}
    stroke-width="2.5"
  />
  {#if step.kind === 'split'}
    <Label
      x={tray.x + tray.width / 2}
      y={tray.y + tray.height + size}
      text={firstFitting(JOBS[name], tray.width, size)}
      anchor="middle"
      {size}
      fill={MUTED}
    />
  {/if}
{/each}
{#each titles as { name, text, x } (name)}<Label {x} y={box.y + 9} {text} {size} bold link={name} />{/each}
{#if step.kind === 'split'}
  {const { codes, levels } = $derived(classesOf(table))}
  <ClassCounts
    right={boxes[0].x + boxes[0].width - (narrow ? 6 : 0)}
    y={narrow ? body.y + 13 : box.y + 9}
    maxWidth={boxes[0].width - (narrow ? 6 : 110)}
    counts={levels.map((_, label) => training.filter((row) => codes[row] === label).length)}
    {levels}
    {size}
  />
{/if}
<g transform={translate(titles[0].x + titles[0].width + 10, box.y + 9)}>
  <path
    d={sealed ? 'M-3 0v-4a3 3 0 0 1 6 0v4' : 'M2 0v-4a3 3 0 0 1 6 0v1'}
    fill="none"
    stroke={INK}
    stroke-width="1.5"
  />
  <rect x="-5" y="-2" width="10" height="8" rx="1.5" fill={INK} />
</g>
<Piles
  piles={trays.map((tray) => ({
    ...tray,
    box: step.kind === 'split' && narrow ? inset(tray.box, 26, 3, 3) : inset(tray.box, narrow ? 3 : 5),
  }))}
  labels={classesOf(table).codes}
  pictures={picturesOf(table)}
  ringed={missed}
/>
{#if change}
  {#each resizable as set (set)}
    <Handle
      at={[boxes[set === 'test' ? 2 : 1].x - gap / 2, body.y + body.height / 2]}
      name="The edge of the {set} set"
      stride={perCent}
      onmove={(to) => resize(set, to)}
    >
      <rect x="-4" y="-14" width="8" height="28" rx="4" fill={SURFACE} stroke={MUTED} />
      <path d="M0 -7v14" stroke={FAINT} stroke-width="1.5" />
    </Handle>
  {/each}
{/if}
