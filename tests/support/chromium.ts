import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell opens no browser window for each test, which takes a third off their time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const executablePath =
  process.env.TROWEL_CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find((file) =>
    existsSync(file),
  );

/** For `describe.skipIf(lacksChromium())`. Prints the reason for the skip. */
export function lacksChromium(): boolean {
  // The test runner holds back the console of a file whose tests are all skipped.
  if (!executablePath)
    process.stderr.write('Skipping the browser tests: no Chromium on PATH. Install it, or set TROWEL_CHROMIUM.\n');
  return !executablePath;
}

let browser: ReturnType<typeof chromium.launch> | undefined;

/** One for all the files that a worker runs. It ends with the worker, so close only the pages that you open. */
export function sharedChromium() {
  browser ??= chromium.launch({ executablePath, args: OFFLINE });
  return browser;
}
