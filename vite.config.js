import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { embeds } from './scripts/embed/plugin.js';
import { trimKatex } from './scripts/trim-katex.js';

/** Lessons are rendered on the server alone, so Vite cannot hot-swap them. */
const reloadOnLessonEdit = {
  name: 'reload-on-lesson-edit',
  handleHotUpdate({ file, server }) {
    if (file.endsWith('.md')) server.ws.send({ type: 'full-reload' });
  },
};

/** Every browser that runs the site reads WOFF2, so KaTeX's other two formats would only add to each page's CSS. */
const woff2Only = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: {
    filter: { id: /katex[^/]*\.css$/ },
    handler: (css) => css.replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ''),
  },
};

/** ml-matrix exports only a CommonJS bundle. From its sources, a page takes just the decompositions that it uses. */
const matrixFromSource = {
  name: 'matrix-from-source',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  resolveId: {
    filter: { id: /^ml-matrix$/ },
    handler() {
      return this.resolve(join(dirname(createRequire(import.meta.url).resolve('ml-matrix')), 'src/index.js'));
    },
  },
};

/** Lessons load this script in place of SvelteKit's client. */
const lessonEntry = {
  name: 'lesson-entry',
  apply: 'build',
  buildStart() {
    if (this.environment.config.consumer === 'client')
      this.emitFile({ type: 'chunk', id: 'src/lib/site/lesson-entry.ts' });
  },
  // Dozens of tiny files compress badly, so what nearly every figure needs travels together.
  outputOptions(options) {
    if (this.environment.config.consumer !== 'client') return;
    const groups = [
      { name: 'svelte', test: /node_modules[\\/]svelte[\\/]src[\\/]internal/ },
      { name: 'player', test: /player[\\/](Player\.svelte$|playback|in-worker)/ },
      {
        name: 'marks',
        test: /marks[\\/](Axes|Bar|Clip|Handle|PointEditor|Points|Pressable|Token|Travel|plane)\.|math[\\/]random/,
      },
    ];
    // Chromium then compiles a script while it downloads, and not function by function on the page's thread.
    return { ...options, codeSplitting: { groups }, postBanner: '//# allFunctionsCalledOnLoad' };
  },
};

export default defineConfig({
  plugins: [sveltekit(), embeds(), woff2Only, trimKatex, matrixFromSource, lessonEntry, reloadOnLessonEdit],
  // Found up front, or the dev server reloads the page each time a simulation brings a new library.
  optimizeDeps: {
    entries: [
      'src/lib/{simulations/*/index.ts,narration/*.ts,own-data/*.ts,data/read/*.ts,simulation/*.ts}',
      'src/routes/**/*.svelte',
      'src/lib/site/lesson-entry.ts',
    ],
  },
  build: {
    // An inlined font would be paid for by every page, used or not.
    assetsInlineLimit: 0,
    // jsPDF would load these to draw HTML, which we never ask of it.
    rolldownOptions: { external: ['canvg', 'dompurify', 'html2canvas'] },
  },
  // As a module, the worker fetches only the model that it runs.
  worker: { format: 'es' },
  test: { include: ['tests/**/*.test.js'], isolate: false, testTimeout: 120_000 },
});
