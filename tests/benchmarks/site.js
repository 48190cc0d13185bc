import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { serveBuild } from '#tests/support/serve.js';
import { launchBrowser } from '../../scripts/find-browser.js';
import { isWanted } from './measure.js';

/** A browser and the freshly built site, for a benchmark to close when it is done. */
export async function openBuiltSite() {
  if (!process.env.SKIP_BUILD) execSync('npm run build', { stdio: 'ignore' });
  process.env.SKIP_BUILD = '1';
  const [{ site, close }, browser] = await Promise.all([serveBuild(), launchBrowser()]);
  return { site, browser, close: () => browser.close().then(close) };
}

export const builtFolders = (folder) =>
  readdirSync(`build/${folder}`, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() && isWanted(entry.name) ? entry.name : [],
  );
