import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { build, list } from '../../src/index.ts';
import { buildGame } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const CREDIT = 'Unofficial play aid. Game copyright 2008 Bryan Hansel.';
const PARTS = ['quick-play', 'rules-read', 'characters', 'reference', 'paintings', 'scores', 'titles', 'cards'];
const TITLES = [
  'World Class Archaeologist',
  'Archaeologist Extraordinarily Humble',
  'President of the Governing Board',
];
const DICE = { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 0, Q: 0, K: 0 };
const MARGIN_MM = 6;

// Readers disagree on where the spaces fall in letter-spaced capitals.
const squeezed = (text) => text.replace(/\s/g, '').toLowerCase();
const times = (text, phrase) => squeezed(text).split(squeezed(phrase)).length - 1;
const apart = (a, b) => Math.hypot(a.centre.x - b.centre.x, a.centre.y - b.centre.y);
const gapsBetween = (words) => words.slice(1).map((word) => apart(word, words[0]));

describe.each(['a4', 'letter'])('on %s', (paper) => {
  const out = mkdtempSync(join(tmpdir(), 'trowel-test-'));
  const pdfs = {};
  const diagnostics = [];
  beforeAll(async () => {
    diagnostics.push(...(await build('blake-borrow', { out, paper, strict: true })).diagnostics);
    for (const name of [...PARTS, 'rules']) pdfs[name] = await readPdf(join(out, `${name}.pdf`), { marksOn: [1] });
  }, 300_000);
  afterAll(() => rmSync(out, { recursive: true, force: true }));

  test('builds with no warning, and each sheet is one page', () => {
    expect(diagnostics).toEqual([]);
    expect(PARTS.map((name) => pdfs[name].pages.length)).toEqual([1, 12, 2, 4, 1, 1, 1, 12]);
  });

  test('every page, and every face of every piece, carries the credit', () => {
    for (const pdf of Object.values(pdfs))
      for (const page of pdf.pages) expect(times(page.text, CREDIT)).toBeGreaterThan(0);
    const faces = ['characters', 'reference', 'paintings', 'titles', 'cards'].map((name) =>
      times(pdfs[name].text, CREDIT),
    );
    expect(faces).toEqual([8, 16, 2, 3, 104]);
  });

  test('quick-play has the set-up, the turn and the titles, in type that can be read', () => {
    const page = pdfs['quick-play'].page(1);
    for (const words of ['2 1 4 3 to 4 2 5 5 to 6 3 6 7 to 8 4 6', 'The Beginning', 'The Middle', 'The End', ...TITLES])
      expect(page.text).toContain(words);
    expect(page.text).toContain('a tie Calls Bullshit');
    expect(page.find('jealous').size).toBeGreaterThanOrEqual(10);
  });

  test('character cards are 5 x 3 in, and playing cards 2.5 x 3.5 in', () => {
    const pitches = (words) => gapsBetween(words).map((mm) => mm.toFixed(1));
    expect(pitches(pdfs.characters.page(1).findAll('Cockiness'))).toEqual(expect.arrayContaining(['76.2', '127.0']));
    expect(pitches(pdfs.cards.page(1).findAll('Unofficial'))).toEqual(expect.arrayContaining(['63.5', '88.9']));
  });

  test('each rank is printed four times, with the dice that it allows', () => {
    const fronts = pdfs.cards.pages.filter((_, index) => index % 2 === 0);
    const cards = fronts.flatMap((page) => [...squeezed(page.text).matchAll(/(10|[2-9ajqk])\1(\d+)dic?eunofficial/g)]);
    const seen = cards.map(([, mark, dice]) => [mark.toUpperCase(), Number(dice)]);
    expect(seen.sort()).toEqual(
      Object.entries(DICE)
        .flatMap((rank) => Array(4).fill(rank))
        .sort(),
    );
  });

  test('there is a certificate for each title', () => {
    expect(TITLES.map((title) => times(pdfs.titles.text, `addressed as ${title}`))).toEqual([1, 1, 1]);
  });

  test('the booklet keeps a topic to a page, and says how it was made', () => {
    const rules = pdfs['rules-read'];
    expect(rules.bookmarks.map(({ page }) => page)).toEqual([3, 4, 5, 6, 8, 9, 10, 11, 12]);
    expect(squeezed(rules.page(12).text)).toContain(squeezed('Its text and drawings are model-made'));
  });

  test("no ink falls in the printer's margin", async () => {
    for (const name of ['rules', ...PARTS.filter((part) => part !== 'rules-read')])
      for (const page of pdfs[name].pages.slice(0, 2)) {
        const raster = await page.raster(100);
        const inset = MARGIN_MM - 0.5;
        const colors = new Set();
        for (let along = 0.5; along < page.height - 1; along += 0.2) {
          for (const x of [inset, page.width - inset]) colors.add(raster.colorAt(x, along));
          if (along < page.width - 1)
            for (const y of [inset, page.height - inset]) colors.add(raster.colorAt(along, y));
        }
        expect([...colors], name).toEqual(['#ffffff']);
      }
  }, 120_000);
});

test('the deck has thirteen cards in each of four suits', async () => {
  const { components } = await list('blake-borrow');
  const suits = components.cards.rows.map(({ fields }) => fields.suit);
  expect(suits).toEqual(['spades', 'hearts', 'clubs', 'diamonds'].flatMap((suit) => Array(13).fill(suit)));
});

test('a game that extends it sets the number of reference cards, and translates them through vars', async () => {
  const built = await buildGame(
    { 'game.yaml': 'extends: blake-borrow\nvars: {players: 3, story: {heading: Devant le conseil}}\n' },
    { only: ['reference'], strict: true },
  );
  expect(built.diagnostics).toEqual([]);
  const { text } = await built.pdf('reference');
  expect([times(text, 'Devant le conseil'), times(text, 'To submit')]).toEqual([3, 3]);
});

test("the kit's own first sheet carries the credit too", async () => {
  const built = await buildGame({}, { source: 'blake-borrow', only: ['paintings', 'titles'] });
  const pages = (await built.pdf('print-and-play')).pages.filter(({ text }) => text !== '');
  expect(pages).toHaveLength(3);
  for (const { text } of pages)
    for (const words of ['copyright 2008 Bryan Hansel', 'Unofficial play aid']) expect(text).toContain(words);
});
