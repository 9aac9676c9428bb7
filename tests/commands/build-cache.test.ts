import fs, { readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { build } from '../../dist/index.js';
import { folderOf } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

// Only the bundle keeps whole builds, so these tests do not import the source.

const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88">${inside}</svg>`;
const square = (color) => svg(`<rect width="63" height="88" fill="${color}"/>`);
const FRONT = {
  elements: [
    { image: 'art/{{art}}.svg', width: 10, height: 10, shadow: '1 1 1' },
    { text: '{{name}}', height: 8 },
  ],
};
const GAME = {
  'game.yaml': { title: 'Dig', components: { cards: { type: 'cards', data: 'cards.csv', front: 'front.yaml' } } },
  'front.yaml': FRONT,
  'cards.csv': 'name,art\nFlint,a\n',
  'art/a.svg': square('#ff0000'),
};

/** With `isSettled`, the clock is a minute ahead, so that files are known by their times and are not read again. */
function openGame({ isSettled = false, files = {} } = {}) {
  const cwd = folderOf({ ...GAME, ...files });
  const [cache, settings] = [folderOf({}), folderOf({})];
  vi.stubEnv('TROWEL_CACHE_DIR', cache).stubEnv('TROWEL_CONFIG_DIR', settings);
  if (isSettled) vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  const opened = vi.spyOn(fs, 'openSync');
  onTestFinished(() => {
    vi.useRealTimers();
    opened.mockRestore();
  });
  return {
    cwd,
    cache,
    settings,
    /** Keeps the file's date, as some programs do. */
    save(name, text) {
      writeFileSync(join(cwd, name), text);
      utimesSync(join(cwd, name), 1000, 1000);
    },
    /** Into a new folder. `isLaidOut` is whether it had to open a font. */
    async build(options = {}) {
      const out = folderOf({});
      opened.mockClear();
      const { files, ...result } = await build('.', { cwd, out, ...options });
      const isLaidOut = opened.mock.calls.some(([file]) => String(file).endsWith('.ttf'));
      const written = readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'base64')]);
      const listed = files.map(({ path, ...counts }) => ({ name: basename(path), ...counts }));
      return { isLaidOut, out, output: { ...result, listed, written } };
    },
  };
}

test('an unchanged game is not laid out again, and gives the same files, notes and warnings', async () => {
  const game = openGame({ isSettled: true, files: { 'cards.csv': 'name,art\nFlint,missing\nPot,a\n' } });
  const [first, second] = [await game.build(), await game.build()];
  expect([first.isLaidOut, second.isLaidOut]).toEqual([true, false]);
  expect(second.output).toStrictEqual(first.output);
  expect(second.output.diagnostics).toMatchObject([{ code: 'missing-picture', rows: ['flint'] }]);
  expect((await readPdf(join(second.out, 'cards.pdf'))).text).toContain('Pot');
  expect((await game.build({ strict: true })).output).toMatchObject({ ok: false, written: [] });
  expect((await game.build({ cache: false })).isLaidOut).toBe(true);
});

const EDITS = {
  cell: (game) => game.save('cards.csv', 'name,art\nFlake,a\n'),
  row: (game) => game.save('cards.csv', 'name,art\nFlint,b\n'),
  picture: (game) => game.save('art/a.svg', square('#00ff00')),
  'new picture': (game) => game.save('art/b.svg', square('#0000ff')),
  'picture in capitals': (game) => game.save('art/B.svg', square('#00ffff')),
  'removed picture': (game) => rmSync(join(game.cwd, 'art/a.svg'), { force: true }),
  template: (game) => game.save('front.yaml', JSON.stringify(FRONT, null, 2).replace('1 1 1', '2 2 1')),
  settings: (game) => writeFileSync(join(game.settings, 'defaults.yaml'), 'print: { paper: letter }\n'),
};

test.each([false, true])('after any edits a build is as it is with no cache (settled: %s)', async (isSettled) => {
  const names = Object.keys(EDITS);
  const property = fc.asyncProperty(fc.shuffledSubarray(names, { minLength: names.length }), async (edits) => {
    const game = openGame({ isSettled });
    await game.build();
    for (const edit of edits) {
      EDITS[edit](game);
      const { output } = await game.build();
      expect([output.ok, output], edit).toStrictEqual([true, (await game.build({ cache: false })).output]);
    }
    expect((await game.build()).isLaidOut).toBe(false);
    expect((await game.build({ paper: 'a3' })).isLaidOut).toBe(true);
  });
  const numRuns = Number(process.env.TROWEL_TEST_RUNS ?? 1);
  await fc.assert(property, { seed: isSettled ? 1 : 2, numRuns, endOnFailure: true });
});

test('a folder that is replaced by a link to outside the game is refused, though its files are the same', async () => {
  const game = openGame();
  await game.build();
  rmSync(join(game.cwd, 'art'), { recursive: true });
  symlinkSync(folderOf({ 'a.svg': GAME['art/a.svg'] }), join(game.cwd, 'art'), 'junction');
  expect((await game.build()).output).toMatchObject({ ok: false, diagnostics: [{ code: 'outside-game' }] });
});

test('damage to any one entry of the cache changes no byte', async () => {
  const game = openGame();
  const { output } = await game.build();
  for (const name of readdirSync(game.cache)) {
    writeFileSync(join(game.cache, name), 'x', { flag: 'a' });
    expect((await game.build()).output).toStrictEqual(output);
  }
});

test("a cached build does not replace the user's file, and stops when it is aborted", async () => {
  const game = openGame();
  await game.build();
  const out = folderOf({ 'cards.pdf': 'mine' });
  const refused = await game.build({ out });
  expect([refused.isLaidOut, refused.output.diagnostics[0].code]).toEqual([false, 'would-overwrite']);
  expect(readFileSync(join(out, 'cards.pdf'), 'utf8')).toBe('mine');
  const aborted = await game.build({ signal: AbortSignal.abort() });
  expect(aborted.output).toMatchObject({ ok: false, diagnostics: [{ code: 'interrupted' }], written: [] });
});

test.each([
  ["text in the computer's fonts", svg('<text y="20">Flint</text>')],
  ['damage', '<svg'],
])('a game whose picture has %s is always laid out', async (_, picture) => {
  const game = openGame({ files: { 'art/a.svg': picture } });
  expect([(await game.build()).output.ok, (await game.build()).isLaidOut]).toEqual([true, true]);
});
