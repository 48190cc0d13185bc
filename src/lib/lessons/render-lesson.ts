import GithubSlugger from 'github-slugger';
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { render } from 'svelte/server';
import { visit } from 'unist-util-visit';
import { Playback } from '#lib/player/playback.svelte.ts';
import Player from '#lib/player/Player.svelte';
import type { Tool } from '#lib/player/tool.ts';
import { typesetter } from '#lib/player/typesetter.svelte.ts';
import { frameAt } from '#lib/simulation/running.ts';
import { readSettings } from '#lib/simulation/settings.ts';
import { loadSimulation } from '#lib/simulations/catalogue.ts';
import type { Lesson } from './content.ts';
import { expandDirectives } from './directives.ts';
import { escapeHtml, htmlOf, parseMarkdown } from './markdown.ts';
import { isFigure, isSection, loadScene, locate, ROOT, splitScenes } from './scene.ts';
import type { Scene } from './scene.ts';

function figureHtml(scene: Scene, order: number, tools: readonly Tool[]): string {
  const { simulation, entries } = scene;
  const { fragment } = locate(scene, {});
  const playback = new Playback(simulation, readSettings(simulation.model, entries).settings);
  const { body } = render(Player, { props: { playback, root: ROOT, tools }, idPrefix: `figure${order}` });
  return (
    `<div class="figure"><div class="card" data-island="${simulation.id}" data-settings="${escapeHtml(fragment)}">${body}</div>` +
    `<p id="under-figure-${order + 1}"><span>${escapeHtml(simulation.touch ?? '')}</span><a data-open href="${ROOT}simulations/${simulation.id}/">Open on its own</a></p></div>`
  );
}

/** Throws unless `id#settings` names a real frame. */
async function checkSimulationAddress(address: string): Promise<void> {
  const [id, fragment] = address.split(/\/?#|\/$/);
  frameAt((await loadSimulation(id)).model, Object.fromEntries(new URLSearchParams(fragment)));
}

function headerHtml({ chapter, title }: Lesson, sections: Section[]): string {
  const links = sections.map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`);
  return (
    `<header><p class="eyebrow">${chapter.number} · ${escapeHtml(chapter.title)}</p><h1>${escapeHtml(title)}</h1>` +
    `<details class="contents"><summary>Contents</summary><ol>${links.join('')}</ol></details></header>`
  );
}

interface Section {
  id: string;
  text: string;
}

async function renderBody(lesson: Lesson, tools: readonly Tool[]): Promise<string> {
  const tree = parseMarkdown(lesson.body);
  const slugger = new GithubSlugger();
  const sections: Section[] = [];
  const addresses = Object.values(lesson.terms).map(({ see }) => see);
  visit(tree, (node) => {
    if (node.type === 'link') addresses.push(...(/^\/simulations\/(.+)/.exec(node.url)?.slice(1) ?? []));
    if (node.type !== 'heading') return;
    const section = { id: slugger.slug(toString(node)), text: toString(node) };
    node.data = { hProperties: { id: section.id } };
    if (isSection(node)) sections.push(section);
  });
  for (const address of addresses) await checkSimulationAddress(address);
  for (const [key, { section }] of Object.entries(lesson.cards)) {
    if (!sections.some(({ id }) => id === section)) throw new Error(`Card “${key}” names no section of this lesson.`);
  }

  let html = '';
  for (const [order, blocks] of splitScenes(tree.children).entries()) {
    const figure = blocks.find(isFigure);
    const scene = figure && (await loadScene(figure));
    const expanded = blocks.map((block): RootContent => {
      return block === figure
        ? { type: 'html', value: figureHtml(scene!, order, tools) }
        : expandDirectives(block, scene);
    });
    html += `<div class="scene">${order === 0 ? headerHtml(lesson, sections) : ''}${htmlOf(expanded)}</div>`;
  }
  return html;
}

/** The whole lesson, each figure's first frame included. Anything wrong in it throws, and so fails the build. */
export async function renderLesson(lesson: Lesson, tools: readonly Tool[]): Promise<string> {
  await typesetter.load();
  try {
    return await renderBody(lesson, tools);
  } catch (cause) {
    throw new Error(`Lesson ${lesson.slug}: ${(cause as Error).message}`, { cause });
  }
}
