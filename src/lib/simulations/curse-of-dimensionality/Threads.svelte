<!-- @component The tests on the first two features, each tied to its nearest example. A miss is crossed out. -->
<script lang="ts">
  import { groups, leastIndex, range } from 'd3-array';
  import type { Skill } from '#lib/algorithms/neighbours/dimensions.ts';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { draggable, nudged } from '#lib/marks/drag.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import type { CurseInput } from './model.ts';
  import { placeIn } from './places.ts';
  import type { onMap } from './places.ts';
  import Query from './Query.svelte';

  interface Props {
    input: CurseInput;
    map: ReturnType<typeof onMap>;
    skill: Skill | undefined;
    box: Box;
    choose?: (test: number) => void;
  }

  let { input, map, skill, box, choose }: Props = $props();

  const { answers, query, classifier } = $derived(input);
  const inner = $derived(inset(box, 14));
  const tests = $derived(map.tests.map((place) => placeIn(inner, place)));
  const examples = $derived(map.examples.map((place) => placeIn(inner, place)));
  const radius = $derived((box.height > 250 ? 7 : 4.8) * (answers.length > 60 ? 0.85 : 1));
  const ends = glide(() => tests.map((own, test) => (skill ? examples[skill.neighbours[test]] : own)));

  const byClass = (labels: ArrayLike<number>) => groups(range(labels.length), (row) => labels[row]);
  const shapes = (index: number, size: number, places: readonly Position[]) =>
    places.map((place) => shapePath(index, size, ...place)).join('');
  const threads = $derived(skill ? byClass(skill.neighbours.map((row) => classifier.labels[row])) : []);
  const crosses = $derived(
    tests
      .filter((_, test) => skill && !skill.right[test])
      .map(([x, y]) => {
        const arm = short(radius * 0.85);
        return `M${short(x - arm)} ${short(y - arm)}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
      })
      .join(''),
  );

  // A run is too long to repeat under a drag, so the query is chosen by a tap.
  const tapping = draggable({
    grab: () => undefined,
    move: () => {},
    tap: ([x, y]) => choose?.(leastIndex(tests, ([testX, testY]) => Math.hypot(testX - x, testY - y))!),
  });

  function onkeydown(event: KeyboardEvent): void {
    const to = nudged(event, [0, 0], 1);
    if (to) choose?.((query + Math.sign(to[0] - to[1]) + tests.length) % tests.length);
  }

  const foot = $derived(box.y + box.height + 13);
  const note = $derived(
    firstFitting(
      [`each test is tied to its nearest ${input.noun[0]}; × is a miss`, 'tests tied to their nearest; × is a miss'],
      box.width * 0.73,
    ),
  );
  const place = $derived({ x: short(box.x), y: short(box.y), width: short(box.width), height: short(box.height) });
</script>

<rect {...place} rx="8" fill={WASH} fill-opacity="0.6" />
<Label x={box.x + box.width} y={foot} text="{input.names[0]} →" anchor="end" fill={MUTED} maxWidth={box.width / 4} />
<Label x={box.x} y={foot} text={skill ? note : ''} fill={MUTED} />
{#each threads as [index, members] (index)}
  <path
    d={members.map((test) => polyline([tests[test], ends.current[test]])).join('')}
    stroke={colour(index)}
    stroke-width={short(radius * 0.33)}
    opacity="0.45"
  />
  <path
    d={shapes(
      index,
      radius * 0.5,
      members.map((test) => ends.current[test]),
    )}
    fill={SURFACE}
    stroke={colour(index)}
    stroke-width="1.2"
  />
{/each}
{#each byClass(answers) as [index, members] (index)}
  {#each groups(members, (test) => skill?.right[test] === false) as [isMissed, alike] (isMissed)}
    <path
      d={shapes(
        index,
        radius,
        alike.map((test) => tests[test]),
      )}
      fill={colour(index)}
      fill-opacity={isMissed ? 0.4 : undefined}
      stroke={SURFACE}
      stroke-width="1.2"
    />
  {/each}
{/each}
<path d={crosses} stroke={INK} stroke-width={short(radius * 0.34)} stroke-linecap="round" data-link="accuracy" />
<Travel x={tests[query][0]} y={tests[query][1]}><Query index={answers[query]} /></Travel>
{#if choose}
  <g
    role="button"
    tabindex="0"
    aria-label="The query. Tap another test or use the arrow keys."
    data-pressable
    {onkeydown}
    {@attach tapping}
  >
    <rect {...place} fill="transparent" />
  </g>
{/if}
