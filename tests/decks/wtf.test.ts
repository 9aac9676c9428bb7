import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { list } from '../../src/index.ts';
import { shipped } from '../../src/node/shipped.ts';
import { buildGame } from '../support/game.ts';
import { TEXT_ONLY } from '../support/pdf.ts';

const PARTS = ['cards', 'votes', 'markers', 'track', 'rules'];

const unquoted = (text) => text.replace(/['"’“”]/g, '');

describe('the deck', async () => {
  const { components } = await list('wtf');
  const finds = components.cards.rows.map(({ fields }) => fields);

  test('has every part that the rules count', () => {
    expect(PARTS.map((name) => components[name].count)).toEqual([84, 36, 6, 1, 1]);
    expect(finds.map(({ number }) => Number(number))).toEqual(Array.from({ length: 84 }, (_, index) => index + 1));
  });

  test('has 84 different pictures in each style, from every inhabited continent, and enough of them bone', () => {
    for (const style of ['image', 'plate'])
      expect(new Set(finds.map((find) => readFileSync(shipped(`decks/wtf/${find[style]}`), 'latin1'))).size).toBe(84);
    expect(new Set(finds.map(({ continent }) => continent)).size).toBe(6);
    expect(finds.filter(({ material }) => /bone|antler|ivory/i.test(material)).length).toBeGreaterThanOrEqual(14);
  });

  test("keeps all editions' pictures under 25 MB", () => {
    const files = ['wtf', 'wtf-bones'].flatMap((game) => {
      const folder = shipped(`decks/${game}/pictures`);
      return readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
    });
    expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(25e6);
  });

  test.each(['a4', 'letter'])('builds on %s with no warning, under 20 MB, and the same twice', async (paper) => {
    const built = await buildGame({}, { source: 'wtf', paper, strict: true });
    expect(built.diagnostics).toEqual([]);
    const kit = readFileSync(join(built.out, 'print-and-play.pdf'));
    expect(kit.length).toBeLessThan(20e6);
    const again = await buildGame({}, { source: 'wtf', paper, cache: paper === 'letter' });
    expect(readFileSync(join(again.out, 'print-and-play.pdf')).equals(kit)).toBe(true);
    const sheetsOf = (name) => built.files.find(({ path }) => path.endsWith(`${name}.pdf`)).sheets;
    expect(['cards', 'rules', 'answers', 'track', 'box'].map(sheetsOf)).toEqual([10, 2, 5, 1, 1]);
  });

  test('names no find on a card, and every one in the answer key, with a link to its source', async () => {
    const built = await buildGame({}, { source: 'wtf', only: ['cards', 'answers'] });
    const cards = await built.pdf('cards', TEXT_ONLY);
    const { pages, text } = await built.pdf('answers-read', TEXT_ONLY);
    for (const { number, name } of finds) {
      expect(cards.text).not.toContain(name);
      expect(unquoted(text)).toContain(`${number} · ${unquoted(name)}`);
    }
    expect(text).toContain('model-made');
    const addresses = new Set(pages.flatMap(({ links }) => links.map(({ url }) => url)));
    for (const { source, sourceName } of finds) {
      expect(text).toContain(`Source: ${sourceName}`);
      expect(addresses).toContain(new URL(source).href);
    }
    expect(text).not.toContain('http');
  });
});

test('eight players and a goal of 40 change the tokens, the markers, the track and the rules', async () => {
  const built = await buildGame(
    { 'game.yaml': 'extends: wtf\nvars: {players: 8, goal: 40}\n' },
    { only: ['votes', 'markers', 'track', 'rules'], strict: true },
  );
  expect(built.diagnostics).toEqual([]);
  const { components } = await list('.', { cwd: built.folder });
  expect([components.votes.count, components.markers.count]).toEqual([64, 8]);
  const track = (await built.pdf('track')).page(1);
  expect([track.findAll('40').length, track.findAll('41').length]).toEqual([1, 0]);
  const rules = (await built.pdf('rules-read', TEXT_ONLY)).text;
  for (const words of ['4 to 8 players', '64 voting tokens', '8 trowels', 'from 1 to 40', 'space 40'])
    expect(rules).toContain(words);
  expect(rules).not.toMatch(/(space|to|[Pp]assing|beyond) 30|36 voting/);
});

test.each([[['vars.players=3', 'vars.goal=7']], [['vars.players=10', 'vars.goal=100', 'vars.handSize=5']]])(
  '%j builds with no warning',
  async (set) => {
    expect(
      (await buildGame({}, { source: 'wtf', set, only: ['votes', 'markers', 'track', 'rules', 'box'] })).diagnostics,
    ).toEqual([]);
  },
);

test.each([
  ['cards', 20],
  ['rules', 4],
  ['track', 1],
  ['box', 1],
])('the low-ink pages of the %s average at most 12 per cent darkness', async (name, pages) => {
  const built = await buildGame({}, { source: 'wtf', edition: ['low-ink'], only: [name], strict: true });
  const darkness = [];
  for (const page of (await built.pdf(name, TEXT_ONLY)).pages) {
    const raster = await page.raster(50);
    let [sum, samples] = [0, 0];
    for (let y = 0.5; y < page.height; y += 1.3)
      for (let x = 0.5; x < page.width; x += 1.3, samples++)
        sum += 1 - raster.rgbAt(x, y).reduce((a, b) => a + b) / 765;
    darkness.push(sum / samples);
  }
  expect(darkness).toHaveLength(pages);
  expect(Math.max(...darkness)).toBeLessThan(0.12);
  expect(Math.min(...darkness)).toBeGreaterThan(0.005);
});

test('the large edition has 80 x 120 mm cards, a box for them, and rules of 8 pages', async () => {
  const only = ['cards', 'box', 'rules'];
  const built = await buildGame({}, { source: 'wtf', edition: ['large'], only, strict: true });
  expect(built.diagnostics).toEqual([]);
  expect((await built.pdf('rules-read', TEXT_ONLY)).pages).toHaveLength(8);
  const page = (await built.pdf('cards', { marksOn: [1] })).page(1);
  const [first, second, third] = page.images;
  expect(second.x - first.x).toBeCloseTo(80, 1);
  expect(third.y - first.y).toBeCloseTo(120, 1);
});

test("the bones expansion is one sheet with its own numbers and the base game's backs", async () => {
  const [bones, base] = [
    await buildGame({}, { source: 'wtf-bones', strict: true }),
    await buildGame({}, { source: 'wtf', only: ['cards'] }),
  ];
  const cards = await bones.pdf('cards');
  expect(cards.pages).toHaveLength(2);
  expect(
    cards
      .page(1)
      .words.slice(0, 9)
      .map(({ text }) => text),
  ).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `B${n}`));
  const onCards = ({ paths }) => paths.filter(({ centre }) => centre.y < 280);
  expect(onCards(cards.page(2))).toEqual(onCards((await base.pdf('cards', { marksOn: [2] })).page(2)));
  expect((await bones.pdf('answers-read', TEXT_ONLY)).text).toContain('B9 ·');
});
