// Times the Studio in Chromium, in both of its forms: npm run bench:studio
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { singleFile } from '../scripts/single-file.ts';
import { shipped } from '../src/node/shipped.ts';
import { sharedChromium } from '../tests/support/chromium.ts';
import { BENCH_FOLDER, makeDeck } from './decks.ts';
import { median } from './stopwatch.ts';

const ROUNDS = { start: 7, edit: 21 };
const WARM_UP_EDITS = 3;
const DRAG = { moves: 120, intervalMs: 1000 / 60 };

/** Run in the page. The start screen shows only once the engine has answered. */
const TIME_START = `window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.getElementById('start-files')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { subtree: true, childList: true }))`;

/** Run in the page. It resolves to the time from the next key press to the frame that shows a new drawing there. */
const timeNextEdit = (container: string): string => `window.timed = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    observer.observe(document.querySelector('${container}'), { subtree: true, attributeFilter: ['data-key'] });
  }, { once: true, capture: true });
}), undefined`;

/** Run in the page. It collects the time from each movement of the pointer to the frame after it. */
const TIME_MOVES = `window.delays = [], addEventListener('pointermove', ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))), true)`;

function report(what: string, times: number[]): void {
  const worst = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1] ?? Number.NaN;
  console.log(`  ${what.padEnd(44)} ${median(times).toFixed(0).padStart(5)} ms, 95% within ${worst.toFixed(0)} ms`);
}

function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1280, height: 800 } });
}

function settled(page: Page): Promise<void> {
  return page.locator('#status', { hasText: 'Up to date' }).waitFor();
}

async function timeStart(browser: Browser, url: string): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS.start; round++) {
    const page = await newPage(browser);
    await page.addInitScript(TIME_START);
    await page.goto(url);
    times.push(Number(await page.evaluate('ready')));
    await page.close();
  }
  report('ready', times.slice(1));
}

async function timeEdits(page: Page, container: string, edit: (round: number) => Promise<void>): Promise<number[]> {
  const times: number[] = [];
  for (let round = 0; round < WARM_UP_EDITS + ROUNDS.edit; round++) {
    await page.evaluate(timeNextEdit(container));
    await edit(round);
    times.push(Number(await page.evaluate('timed')));
    await settled(page);
  }
  return times.slice(WARM_UP_EDITS);
}

async function timeEditing(page: Page): Promise<void> {
  const open = async (screen: string, card: string): Promise<void> => {
    await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click();
    await page.locator(`${card} .face[data-key]`).first().waitFor();
    await settled(page);
  };
  await open('Table', '.table-faces');
  const typing = await timeEdits(page, '.table-faces', async (round) => {
    await page.getByRole('gridcell').first().click();
    await page.keyboard.press(String.fromCharCode(97 + round));
    await page.evaluate('timed');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowUp');
  });
  report('a letter typed in a cell shows on its card', typing);

  await open('Design', '.design-card');
  await page.getByRole('application').press('Enter');
  const size = page.getByRole('textbox', { name: 'Size', exact: true });
  // Each size is new, so that the page has no drawing of it yet.
  const step = (): Promise<void> => size.press('Alt+ArrowDown');
  report('a new text size is saved and drawn', await timeEdits(page, '.design-card', step));

  const box = await page.locator('.design-card [data-element="/1"]').boundingBox();
  if (!box) throw new Error('There is no element to drag.');
  await page.mouse.move(box.x + box.width / 2, box.y + 6);
  await page.mouse.down();
  await page.evaluate(TIME_MOVES);
  for (let move = 1; move <= DRAG.moves; move++) {
    const moved = page.mouse.move(box.x + box.width / 2, box.y + 6 + move);
    await Promise.all([moved, new Promise((resolve) => setTimeout(resolve, DRAG.intervalMs))]);
  }
  const dragged = await page.locator('.design-card [data-element="/1"]').boundingBox();
  if (!dragged || dragged.y - box.y < DRAG.moves / 2) throw new Error('The element did not follow the pointer.');
  report('a dragged element follows the pointer', (await page.evaluate('delays')) as number[]);
  await page.mouse.up();
  await settled(page);
}

const game = join(BENCH_FOLDER, 'studio');
rmSync(game, { recursive: true, force: true });
cpSync(await makeDeck('text', 1000), game, {
  recursive: true,
  filter: (path) => !/(fonts|out|\.typ|\.pdf)$/.test(path),
});
const file = join(BENCH_FOLDER, 'trowel-studio.html');
writeFileSync(file, await singleFile());
const browser = await sharedChromium();
const server = spawn(process.execPath, [shipped('dist/cli/main.js'), 'studio', game, '--port', '0', '--no-open']);
try {
  const [url] = await once(createInterface({ input: server.stdout }), 'line');
  console.log('trowel studio, 1,000 cards');
  const served = await newPage(browser);
  await served.goto(url);
  await timeEditing(served);
  await served.close();

  console.log('The single file, 1,000 cards');
  await timeStart(browser, pathToFileURL(file).href);
  const single = await newPage(browser);
  await single.goto(pathToFileURL(file).href);
  await single.locator('#start-folder').setInputFiles(game);
  await timeEditing(single);
} finally {
  server.kill();
  await browser.close();
}
