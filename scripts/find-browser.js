import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

// The shell comes first: a full browser spends over a second drawing its own window for each test.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
  `${process.env.LOCALAPPDATA}\\Google\\Chrome\\Application\\chrome.exe`,
];

/** The path of Chrome or Chromium, if there is one. `CHROME_PATH` comes first. */
export const findBrowser = () =>
  process.env.CHROME_PATH ??
  [...COMMANDS.map((command) => which.sync(command, { nothrow: true })), chromium.executablePath(), ...PLACES].find(
    (path) => path && existsSync(path),
  );

/** Left to itself, the shell rounds each letter's width to a pixel, which no reader's browser does. */
export const launchOptions = { executablePath: findBrowser(), args: ['--font-render-hinting=none'] };

export const launchBrowser = () => chromium.launch(launchOptions);
