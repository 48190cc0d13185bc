import { hydrate } from 'svelte';
import { on } from 'svelte/events';
import { rememberOwnData } from '#lib/own-data/remember.svelte.ts';
import { runInSlices } from '#lib/player/background.ts';
import { inWorker } from '#lib/player/in-worker.ts';
import { nextTask } from '#lib/player/next-task.ts';
import { Playback } from '#lib/player/playback.svelte.ts';
import Player from '#lib/player/Player.svelte';
import type { Tool } from '#lib/player/tool.ts';
import type { Simulation } from '#lib/simulation/contract.ts';
import { printParam, readSettings } from '#lib/simulation/settings.ts';
import type { Settings } from '#lib/simulation/settings.ts';
import { loadSimulation } from '#lib/simulations/catalogue.ts';

/** As in lesson.css. */
const sideBySide = () => matchMedia('(width >= 1060px)').matches;

/** On a narrow screen the figure comes to the paragraph that calls it, and the paragraph holds still. */
function bringFigure(scene: HTMLElement, figure: HTMLElement, cue: HTMLElement): void {
  const blocks = [...scene.children] as HTMLElement[];
  const caller = blocks.findIndex((block) => block.contains(cue));
  const before = cue.getBoundingClientRect().top;
  blocks.forEach((block, index) => (block.style.order = block === figure ? '1' : index > caller ? '2' : ''));
  scrollBy({ top: cue.getBoundingClientRect().top - before, behavior: 'instant' });
  figure.firstElementChild!.scrollIntoView({ block: 'nearest' });
}

/** Takes the figure to the last `::show` that the reader has scrolled past, until they take over. */
function followScroll(scene: HTMLElement, island: HTMLElement, show: (fragment: string) => void): void {
  const markers = [...scene.querySelectorAll<HTMLElement>('[data-show]')];
  let reached: HTMLElement | undefined;
  const follow = () => {
    if (!sideBySide()) return;
    const latest = markers.findLast((marker) => scrollY > 0 && marker.getBoundingClientRect().top < innerHeight * 0.45);
    if (latest !== reached) show(latest?.dataset.show ?? island.dataset.settings!);
    reached = latest;
  };
  const stop = on(window, 'scroll', follow, { passive: true });
  for (const type of ['pointerdown', 'keydown', 'input']) island.addEventListener(type, stop);
  follow();
}

const settingsIn = ({ model }: Simulation, fragment: string): Settings =>
  readSettings(model, Object.fromEntries(new URLSearchParams(fragment))).settings;

/** Each stage has a task of its own, so that a slow phone can scroll in between. */
async function start(island: HTMLElement, root: string, tools: readonly Tool[]): Promise<Playback> {
  const simulation = await loadSimulation(island.dataset.island!);
  await nextTask();
  const settings = settingsIn(simulation, island.dataset.settings!);
  const playback = new Playback(simulation, settings, await runInSlices(simulation, settings.params));
  playback.background = inWorker;
  await nextTask();
  hydrate(Player, { target: island, props: { playback, root, tools } });
  await nextTask();
  return playback;
}

/** Brings a prerendered figure to life, and lets the prose beside it drive it. */
export async function animateScene(scene: HTMLElement, root: string, tools: readonly Tool[]): Promise<void> {
  const island = scene.querySelector<HTMLElement>('[data-island]');
  if (!island) return;
  const starting = start(island, root, tools);
  const cues = [...scene.querySelectorAll<HTMLAnchorElement>('[data-cue]')];
  for (const cue of cues) {
    cue.addEventListener('click', async (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const playback = await starting;
      if (!sideBySide()) bringFigure(scene, island.parentElement!, cue);
      playback.travelTo(settingsIn(playback.simulation, cue.hash.slice(1)));
    });
  }

  const playback = await starting;
  const { simulation } = playback;
  const show = (fragment: string) => playback.travelTo(settingsIn(simulation, fragment));
  const place = [...document.querySelectorAll('.scene')].indexOf(scene);
  if (!rememberOwnData(playback, `${place}-${simulation.id}`)) followScroll(scene, island, show);

  const opener = scene.querySelector<HTMLAnchorElement>('[data-open]')!;
  opener.addEventListener('click', async (event) => {
    event.preventDefault();
    const { writeAddress } = await import('#lib/own-data/address.ts');
    opener.hash = await writeAddress(playback);
    open(opener.href, event.ctrlKey || event.metaKey ? '_blank' : '_self');
  });

  const isShown = ({ step, params }: Settings) =>
    step === playback.frame.step.id &&
    Object.entries(simulation.model.params).every(
      ([key, field]) =>
        params[key] === playback.params[key] ||
        (field.type !== 'table' && printParam(field, params[key]) === printParam(field, playback.params[key])),
    );
  $effect.root(() => {
    for (const cue of cues) {
      const target = settingsIn(simulation, cue.hash.slice(1));
      $effect(() => void (cue.ariaCurrent = isShown(target) ? 'step' : null));
    }
  });
}
