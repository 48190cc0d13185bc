// Runs each `*.bench.js` whose name contains an argument (default: all). Its default export yields table rows.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** These race a bundled library, so they are bundled too, as the site is. */
const RACES = ['clustering', 'itemsets', 'k-means', 'knn', 'trees'].map((name) => `${name}.bench.js`);
const BUNDLES = 'node_modules/.cache/benchmarks';

async function start(file) {
  const runner = new URL('./run-one.js', import.meta.url);
  if (!RACES.includes(file)) return fork(runner, [`./${file}`]);
  const ssr = `${import.meta.dirname}/${file}`;
  const rolldownOptions = { output: { entryFileNames: 'race.mjs' } };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr, outDir: BUNDLES, rolldownOptions },
  });
  return fork(runner, [pathToFileURL(`${BUNDLES}/race.mjs`).href], { execArgv: [] });
}

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.js'))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));

const rows = [];
for (const file of files) {
  console.error(`Running ${file}`);
  // Each has a process of its own, or it would pay for collecting the garbage that the peers before it left.
  const child = (await start(file)).on('message', (report) => {
    rows.push(...report.rows);
    if (report.isBuilt) process.env.SKIP_BUILD = '1';
  });
  const [code] = await once(child, 'close');
  if (code !== 0) {
    console.error(`${file} failed.`);
    process.exitCode = 1;
  }
}

const verdict = (met) => (met === undefined ? '' : met ? 'met' : 'MISSED');
const lines = [
  ['work', 'ours', 'peer', 'result', 'target', ''],
  ...rows.map(({ work, ours, peer = '', result = '', target = '', met }) => [
    work,
    ours,
    peer,
    result,
    target,
    verdict(met),
  ]),
];
const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
for (const line of lines) console.log(line.map((cell, column) => cell.padEnd(widths[column])).join('  '));
