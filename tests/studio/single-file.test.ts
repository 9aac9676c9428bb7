import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sha256 } from 'js-sha256';
import { describe, expect, onTestFinished, test } from 'vitest';
import { build } from '../../src/index.ts';
import { lacksChromium } from '../support/chromium.ts';
import { folderOf } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';
import { singleFilePath } from '../support/single-file.ts';
import { downloaded, newPage, openScreen, openStudio, settled } from './support.ts';

test('the single file is at most 35 MB, and carries the licences of what it holds', async () => {
  const file = await singleFilePath();
  expect(statSync(file).size).toBeLessThanOrEqual(35_000_000);
  const notices = readFileSync(file, 'utf16le').split('id="licenses"').at(-1);
  for (const name of ['preact', 'pdfkit', '@resvg/resvg-wasm', '@expo-google-fonts/alegreya'])
    expect(notices).toContain(`=== ${name} `);
});

/** A static host that calls every file UTF-8, as many do. */
async function hosted(bytes) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/studio.html`, asked };
}

describe.skipIf(lacksChromium())('in Chromium', () => {
  test('from a static host it prints a bundled game as the command line does, and asks for nothing more', async () => {
    const { url, asked } = await hosted(readFileSync(await singleFilePath()));
    const page = await newPage();
    const requests = [];
    page.context().on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
    await page.goto(url);
    await page.getByRole('listitem').filter({ hasText: /Bones/i }).getByRole('button', { name: /Print/ }).click();
    await settled(page);
    const bytes = await downloaded(page, () => page.getByRole('button', { name: 'Download PDF' }).click());
    const out = join(folderOf({}), 'out');
    await build('wtf-bones', { out });
    // Comparing thousands of paths one by one is slow.
    const marksOf = ({ pages }) =>
      pages.map(({ text, words, paths }) => [text, sha256(JSON.stringify([words, paths]))]);
    expect(marksOf(await readPdf(new Uint8Array(bytes)))).toEqual(
      marksOf(await readPdf(join(out, 'print-and-play.pdf'))),
    );
    expect([asked, requests]).toEqual([['/studio.html'], [url]]);
  });

  test('a download that was cut short says so', async () => {
    const whole = readFileSync(await singleFilePath());
    const page = await newPage();
    await page.goto(pathToFileURL(join(folderOf({ 'cut.html': whole.subarray(0, 10_000_000) }), 'cut.html')).href);
    expect(await page.getByRole('alert').textContent()).toBe('This file is incomplete. Download it again.');
  });

  // The pages' own policy would stop a script too. It is turned off here, so that it cannot hide a mistake.
  test.each(['trowel studio', 'the single file'])(
    "in %s, a cell, a file's name and an SVG stay text and pictures",
    async (form) => {
      const markup = '<img src=x onerror=window.ran=1>';
      const picture = "a' onload='window.ran=1' &lt;b&gt;.svg";
      const files = {
        'game.yaml': JSON.stringify({
          title: markup,
          icons: { coin: picture },
          components: {
            cards: { type: 'cards', title: markup, data: 'cards.csv' },
            rules: { type: 'sheet', source: 'rules.md' },
          },
        }),
        'cards.csv': `name,text,picture,${markup}\n${markup},</svg><script>window.ran=1</script> :coin:,${picture},1\n`,
        'rules.md': `# ${markup}\n\n[link](javascript:window.ran=1)\n`,
        [picture]: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3" onload="top.ran=1">
        <script>top.ran=1</script><rect width="4" height="3" fill="teal"/></svg>`,
      };
      const context = { bypassCSP: true };
      let page: Awaited<ReturnType<typeof newPage>>;
      if (form === 'trowel studio') ({ page } = await openStudio(files, { context }));
      else {
        page = await newPage(context);
        await page.goto(pathToFileURL(await singleFilePath()).href);
        await page.locator('#start-folder').setInputFiles(folderOf(files));
      }
      for (const screen of ['Overview', 'Table', 'Design', 'Rules', 'Game', 'Print']) {
        await openScreen(page, screen);
        await page.locator(`main[aria-label=${screen}] .face[data-key]`).first().waitFor();
        expect(await page.locator('img[src=x], [onload], [onerror], #app script').count(), screen).toBe(0);
      }
      await openScreen(page, 'Files');
      await page.getByRole('treeitem', { name: picture }).click();
      await page.locator('main img').first().waitFor();
      expect(await page.locator('h1').textContent()).toBe(markup);
      expect(await page.evaluate('window.ran')).toBeUndefined();
    },
  );
});
