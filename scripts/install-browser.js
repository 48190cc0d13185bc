import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

function attempt(announcement, command) {
  if (findBrowser()) return;
  console.log(announcement);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const isRoot = process.getuid?.() === 0;
if (isRoot) {
  attempt(
    'No Chrome or Chromium found. Installing Debian’s chromium-headless-shell package.',
    'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell',
  );
}
attempt(
  'No Chrome or Chromium found. Downloading Playwright’s Chromium.',
  `npx playwright install chromium --no-shell${isRoot ? ' && npx playwright install-deps chromium' : ''}`,
);

if (!findBrowser()) {
  console.error('Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH to one.');
  process.exit(1);
}
console.log(`Browser tests will use ${findBrowser()}.`);
