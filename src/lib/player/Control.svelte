<!-- @component The control for one parameter. -->
<script lang="ts">
  import type { Table } from '#lib/data/table.ts';
  import { messageOf } from '#lib/math/input-error.ts';
  import type { Field } from '#lib/simulation/fields.ts';
  import { parseParam, printParam } from '#lib/simulation/settings.ts';

  interface Props {
    field: Field;
    value: unknown;
    data?: Table;
    onchange: (value: unknown) => void;
    /** On one line, as in the toolbar. */
    inline?: boolean;
  }

  let { field, value, data, onchange, inline }: Props = $props();

  const id = $props.id();
  const OWN = '';
  const text = $derived(field.type === 'table' ? (data?.id ?? OWN) : printParam(field, value));
  let refusal = $derived.by<string | undefined>(() => void value);

  const options = $derived.by((): (readonly [string, string])[] | undefined => {
    if (field.type === 'choice') return Object.entries(field.options);
    if (field.type === 'name') return field.namesIn(data!).map((name) => [name, name]);
    if (field.type !== 'table') return;
    const builtIn = field.builtIn.map((table) => [table.id!, table.title] as const);
    return text === OWN ? [...builtIn, [OWN, 'Your data']] : builtIn;
  });

  function enter({ currentTarget }: { currentTarget: { value: string } }) {
    try {
      onchange(parseParam(field, currentTarget.value));
      refusal = undefined;
    } catch (error) {
      refusal = `That cannot be used: ${messageOf(error)}.`;
    }
  }

  const enterExponent = ({ currentTarget }: { currentTarget: { value: string } }) =>
    enter({ currentTarget: { value: (10 ** +currentTarget.value).toPrecision(2) } });
</script>

<div class={['control', { inline }]}>
  <label for={id} class={{ 'visually-hidden': inline && options }}>{field.label}</label>
  <div class="inputs">
    {#if options}
      <select {id} value={field.type === 'name' ? text || options[0]?.[0] : text} onchange={enter}>
        {#each options as [option, label] (option)}<option value={option}>{label}</option>{/each}
      </select>
    {:else if field.type === 'switch'}
      <input {id} type="checkbox" checked={value === true} onchange={() => onchange(!value)} />
    {:else if field.type === 'number'}
      {const max = $derived(Math.min(field.max, (data && field.maxFor?.(data)) ?? Infinity))}
      {#if field.logarithmic}
        <input
          {id}
          type="range"
          min={Math.log10(field.min)}
          max={Math.log10(max)}
          step={field.step}
          value={Math.log10(+text)}
          aria-valuetext={text}
          oninput={enterExponent}
        />
      {:else}
        <input {id} type="range" min={field.min} {max} step={field.step} value={text} oninput={enter} />
      {/if}
      {#if inline}
        <output for={id}>{text.replace('-', '−')}</output>
      {:else}
        <input class="short" type="text" aria-label="{field.label}, typed" value={text} onchange={enter} />
      {/if}
    {:else if field.type === 'seed'}
      <input {id} type="text" inputmode="numeric" value={text} onchange={enter} />
      <button class="button" onclick={() => onchange(Math.floor(Math.random() * 100_000))}>New seed</button>
    {:else if field.type === 'points' || field.type === 'text'}
      <input {id} type="text" placeholder={field.placeholder} value={text} onchange={enter} />
    {/if}
  </div>
  {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
  {#if field.convention && !inline}<small>{field.convention}</small>{/if}
</div>

<style>
  .control {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }
  .inline {
    display: flex;
    gap: 0.5em;
    align-items: center;
    white-space: nowrap;
  }
  label,
  small {
    color: var(--muted);
  }
  small {
    font-size: 0.88em;
    line-height: 1.35;
  }
  .inputs {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  select,
  input:not([type='checkbox']) {
    flex: 1;
    width: 100%;
    min-width: 0;
    margin: 0;
  }
  .inline select {
    max-width: 12em;
  }
  .inline input[type='range'] {
    width: 6em;
  }
  input[type='text'].short {
    flex: 0 0 4.4em;
  }
  input[type='checkbox'] {
    width: 1.3em;
    height: 1.3em;
  }
  output {
    min-width: 2ch;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>
