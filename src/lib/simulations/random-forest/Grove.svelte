<!-- @component The forest's trees as plants, each in the colour of its vote. Pressing one opens it. -->
<script lang="ts">
  import { voteOf } from '#lib/algorithms/ensembles/vote.ts';
  import type { Tree } from '#lib/algorithms/trees/tree.ts';
  import { inset, short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, LINE, MUTED, NOW, SURFACE } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { tile } from '#lib/marks/tiling.ts';
  import { pointAt } from '#lib/math/distance.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { memberKey } from '#lib/simulation/ensembles.ts';
  import type { ForestModel } from './model.ts';
  import { saplingOf } from './sapling.ts';
  import { answersTo } from './state.ts';
  import Thicket from './Thicket.svelte';

  let { frame, canvas, change, box, trees }: ViewProps<ForestModel> & { box: Box; trees: Tree[] } = $props();

  const LEAST_NAMED = 44;
  const MAX_PLANTS = 40;

  const { step, input, run } = $derived(frame);
  const { table, columns, classes } = $derived(input);
  const count = $derived(trees.length);
  const grown = $derived(frame.all('tree').length);
  const cells = $derived(tile(inset(box, 22, 0, 0), count, canvas.narrow || count > MAX_PLANTS ? 0.9 : 0.66));
  const [{ width, height }] = $derived(cells);
  const isNamed = $derived(columns.length > 2 && width >= LEAST_NAMED && height >= LEAST_NAMED);
  const ground = $derived(Math.min(16, height * 0.2));
  const base = $derived(height - 2 - (isNamed ? 17 : ground));
  const tall = $derived(Math.min(base - 3, width * 1.3));
  const crown = $derived({ cy: short(-tall * 0.6), rx: short(width * 0.46), ry: short(tall * 0.41) });
  const maxDepth = $derived(width < 36 ? 3 : width < 54 ? 4 : 6);
  const point = $derived(
    step.kind === 'judge'
      ? pointAt(
          columns.map(({ values }) => values),
          step.row,
        )
      : input.query,
  );
  const answers = $derived(answersTo(run.result.members.slice(0, grown), point));
  const totals = $derived(step.kind === 'judge' ? step.totals : voteOf(answers, classes.levels.length).totals);
  const heading = $derived(
    step.kind === 'judge' ? `Votes on ${table.noun[0]} ${step.row + 1}` : `Votes on the new ${table.noun[0]}`,
  );
  const lit = $derived(step.kind === 'tree' ? [step.member] : step.kind === 'judge' ? step.voters : []);
  const hasVote = (member: number) => step.kind !== 'judge' || step.voters.includes(member);

  function open(member: number) {
    change?.({ open: member + 1 }, `tree.${member + 1}.node.1${trees[member].nodes[0].test ? '.offer' : ''}`);
  }
</script>

<Label x={box.x} y={box.y + 9} text={heading} bold maxWidth={box.width * 0.48} />
<ClassCounts
  right={box.x + box.width}
  y={box.y + 9}
  maxWidth={box.width * 0.52}
  counts={totals}
  levels={classes.levels}
/>
{#if count > MAX_PLANTS}
  <Thicket
    {cells}
    {lit}
    votes={answers.map((answer, member) => (hasVote(member) ? answer : -1))}
    onopen={change && open}
  />
{/if}
{#each count > MAX_PLANTS ? [] : cells as cell, member (member)}
  <g transform={translate(cell.x + width / 2, cell.y + base)}>
    {#if member < grown}
      {const tree = $derived(trees[member])}
      {const answer = $derived(answers[member])}
      {const { thick, thin, leaves } = $derived(saplingOf(tree, width * 0.94, tall, maxDepth))}
      {const votes = $derived(hasVote(member))}
      {const isNow = $derived(lit.includes(member))}
      {const root = $derived(tree.nodes[0].test)}
      <Pressable name="Watch tree {member + 1} grow" onpress={change && (() => open(member))} link={memberKey(member)}>
        <rect
          x={short(1 - width / 2)}
          y={short(1 - base)}
          width={short(width - 2)}
          height={short(height - 2)}
          rx={Math.min(8, width / 6)}
          fill={isNow ? NOW : SURFACE}
        />
        {#if isNow}<ellipse {...crown} fill={SURFACE} />{/if}
        <ellipse {...crown} fill={votes ? colour(answer) : FAINT} fill-opacity="0.2" />
        <g opacity={votes ? undefined : 0.22}>
          <path d={thick} stroke={MUTED} stroke-width={short(Math.min(3, width / 26))} />
          <path d={thin} stroke={MUTED} stroke-width={short(Math.min(1.4, width / 60))} />
          {#each leaves as [code, d] (code)}<path {d} fill={colour(code)} />{/each}
        </g>
        {#if isNamed}
          {#if votes}<path d={shapePath(answer, 4.4, 0, -3.5)} fill={colour(answer)} stroke={SURFACE} />{/if}
          <Label
            y={9}
            text={root ? columns[root.feature].name : '–'}
            size={canvas.narrow ? 12 : 13}
            anchor="middle"
            fill={votes ? INK : MUTED}
            maxWidth={width - 2}
          />
        {:else if votes}
          <rect
            x={short(-width * 0.33)}
            width={short(width * 0.66)}
            height={short(ground - 2)}
            rx={short(ground / 2 - 1)}
            fill={colour(answer)}
          />
          <path d={shapePath(answer, ground * 0.22, 0, ground / 2 - 1)} fill={SURFACE} />
        {/if}
      </Pressable>
    {:else}
      <ellipse {...crown} fill="none" stroke={FAINT} stroke-dasharray="3 4" />
      <path d="M0 0V{short(crown.cy + crown.ry)}" stroke={LINE} stroke-width="2" />
      <rect
        x={short(-width * 0.33)}
        width={short(width * 0.66)}
        height={short(ground - 2)}
        rx={short(ground / 2 - 1)}
        fill={LINE}
      />
    {/if}
  </g>
{/each}
