<script lang="ts">
  import '#lib/practice/practice.css';
  import { onMount, tick } from 'svelte';
  import { seeded } from '#lib/math/random.ts';
  import { counted } from '#lib/narration/words.ts';
  import Segmented from '#lib/player/Segmented.svelte';
  import Picker from '#lib/practice/Picker.svelte';
  import { readItemId } from '#lib/practice/progress/items.ts';
  import Meter from '#lib/practice/progress/Meter.svelte';
  import { tally } from '#lib/practice/progress/schedule.ts';
  import { ProgressStore } from '#lib/practice/progress/store.svelte.ts';
  import { chooseItems } from './choose-items.ts';
  import type { SyllabusChapter } from './deck.ts';
  import Keeping from './Keeping.svelte';
  import Test from './Test.svelte';
  import { loadTest } from './test.ts';
  import type { TestItem } from './test.ts';

  let { chapters }: { chapters: SyllabusChapter[] } = $props();

  const LENGTHS = [5, 10, 20, 40].map((count) => [count, String(count)] as const);
  const TYPES = [
    ['any', 'Mixed'],
    ['step', 'Calculations'],
    ['card', 'Flashcards'],
  ] as const;

  const progress = new ProgressStore();
  let ready = $state(false);
  let now = $state(Date.now());
  let type = $state<(typeof TYPES)[number][0]>('any');
  let length = $state(10);
  let test = $state.raw<TestItem[]>();
  let loading = $state(false);
  let failure = $state<string>();
  let starter = $state<HTMLElement>();

  const course = $derived(chapters.flatMap(({ lessons }) => lessons));
  const ticked = $derived(course.filter(({ slug }) => progress.current.syllabus.includes(slug)));
  const lessons = $derived(ticked.length > 0 ? ticked : course);
  const items = $derived(
    [...new Set(lessons.flatMap((lesson) => lesson.items))].filter(
      (id) => type === 'any' || readItemId(id).type === type,
    ),
  );
  const counts = $derived(tally(items, progress.current, now));

  async function start() {
    if (loading) return;
    [loading, failure, now] = [true, undefined, Date.now()];
    const random = seeded(Math.random());
    try {
      test = await loadTest(chooseItems(items, length, { progress: progress.current, now, random }), lessons, random);
    } catch {
      failure = 'The questions could not be loaded. Check your connection and reload the page.';
    }
    loading = false;
  }

  async function leave() {
    test = undefined;
    await tick();
    starter?.focus();
  }

  onMount(() => {
    ready = true;
    return progress.follow();
  });
</script>

<!-- A tab left open overnight has new questions due. -->
<svelte:window onfocus={() => (now = Date.now())} />

{#if progress.problem}<p class="problem" role="alert">{progress.problem}</p>{/if}

{#if test}
  <Test items={test} {progress} onclose={leave} />
{:else}
  <div class="desk" data-study data-ready={ready ? '' : undefined}>
    <Picker
      title="Your syllabus"
      chapters={chapters.map((chapter) => ({
        ...chapter,
        entries: chapter.lessons.map(({ slug, name }) => ({ key: slug, name })),
      }))}
      ticked={progress.current.syllabus}
      ontick={(slugs, on) => progress.tick(slugs, on)}
    >
      {#snippet detail(key)}
        <Meter tally={tally(course.find(({ slug }) => slug === key)!.items, progress.current, now)} />
      {/snippet}
    </Picker>

    <div class="panels">
      <section class="card panel" aria-label="Your test">
        <h2>Your test</h2>
        <p class="aside">
          {ticked.length > 0
            ? `From the ${counted(ticked.length, ['lesson', 'lessons'])} that you ticked.`
            : 'From the whole course, until you tick some lessons.'}
          Whatever is due comes first.
        </p>
        <Segmented label="Kind of question" options={TYPES} bind:value={type} />
        <dl>
          {#each [['due', 'due today'], ['new', 'new'], ['missed', 'missed'], ['known', 'known']] as const as [status, label] (status)}
            <div>
              <dt>{label}</dt>
              <dd data-count={status}>{counts[status]}</dd>
            </div>
          {/each}
        </dl>
        <div class="row">
          <span>Questions</span><Segmented label="Questions" options={LENGTHS} bind:value={length} />
        </div>
        <button class="button primary" aria-disabled={loading} onclick={start} bind:this={starter}>
          Start the test
        </button>
        {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
      </section>
      <Keeping {progress} {lessons} />
    </div>
  </div>
{/if}

<style>
  .problem:not(.panel > *) {
    margin-bottom: 1rem;
  }
  dl {
    display: flex;
    justify-content: space-between;
    margin: 0;
    padding: 0.6rem 1rem;
    border-radius: 10px;
    background: var(--wash);
  }
  dl > div {
    display: flex;
    flex-direction: column-reverse;
    text-align: center;
  }
  dd {
    margin: 0;
    font-size: 1.4rem;
    font-weight: 650;
    line-height: 1.2;
  }
  dt {
    color: var(--muted);
    font-size: 0.8rem;
  }
</style>
