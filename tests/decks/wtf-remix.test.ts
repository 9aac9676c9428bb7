import sharp from 'sharp';
import { expect, test } from 'vitest';
import { buildGame } from '../support/game.ts';

async function remix(keys, only) {
  // One small picture for the deck, which keeps the test quick.
  const components = { cards: { data: [{ id: 'a', image: 'dot.svg' }] } };
  const built = await buildGame(
    {
      'game.yaml': { extends: 'wtf', components, ...keys },
      'dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>',
    },
    { only, strict: true },
  );
  expect(built.diagnostics).toEqual([]);
  const text = async (name, page?) => {
    const pdf = await built.pdf(name, { marksOn: [page] });
    return (
      page
        ? pdf
            .page(page)
            .words.map((word) => word.text)
            .join(' ')
        : pdf.text
    ).replace(/\s+/g, ' ');
  };
  return { ...built, text };
}

test('every score reaches the rules, their examples and the track', async () => {
  const vars = { supervisorPoints: 5, finderPoints: 7, failedSupervisorPoints: 9, othersPoints: 11, votePoints: 13 };
  const { text } = await remix({ vars }, ['rules', 'track']);
  const [rules, track] = [await text('rules-read'), await text('track')];
  for (const row of ['nobody 9 11 each', 'Only some 5 7 to each']) {
    // In two tables, and in two pictures of the track.
    expect(rules.split(row).length - 1).toBe(4);
    expect(track).toContain(row);
  }
  expect(rules.split('more 13 for each vote').length - 1).toBe(2);
  expect(track).toContain('+13 for each vote');
  for (const words of [
    'Red scores 5.',
    'Blue scores 7 for finding it, and 26 for the votes on Blue’s card: 33.',
    'from space 1 to space 6, and Blue’s to space 34.',
    'Red scores 9, and the others 11 each',
    'Red scores 9 again, and the others 11 each',
    'has two, and scores 37. Green has one, and scores 24. Yellow has none, and scores 11.',
  ])
    expect(rules).toContain(words);
});

test('a score of 0 or less leaves a trowel on space 1', async () => {
  const { text } = await remix({ vars: { supervisorPoints: 0, finderPoints: 0, votePoints: -1 } }, ['rules', 'track']);
  expect(await text('rules-read')).toContain('Red’s trowel stays on space 1, and Blue’s stays on space 1.');
  expect(await text('track')).toMatch(/– [-−]1 for each vote/);
});

test("a score in one of the track's phrases reaches the rules, unless its variable is changed too", async () => {
  const words = {
    someOthers: '**4** to each who found it',
    allOrNoneOthers: 'chacun **6**',
    eitherOthers: '**un** par vote',
  };
  const { text } = await remix({ vars: { words, othersPoints: 5 } }, ['rules', 'track']);
  expect(await text('track')).toMatch(/chacun 5.* 3 4 to each.* un par vote/);
  expect(await text('rules-read')).toMatch(/0 5 each Only some 3 4 to each.*Blue scores 4 for finding it, and 2 for/);
});

test("a remix's title, authors and licence are on its box, covers and track, and not on its card backs", async () => {
  const title = 'The Long *Wet* Dig at Nether Wallop';
  const keys = { title, authors: ['Sam Fork', 'Jo Spade', 'Priya Sieve'], license: 'CC-BY-NC-4.0' };
  const { text } = await remix(keys, ['cards', 'box', 'rules', 'answers', 'track']);
  for (const name of ['box', 'rules-read', 'answers-read', 'track']) {
    const page = await text(name, 1);
    for (const words of ['Sam Fork, Jo Spade, Priya Sieve', 'CC-BY-NC-4.0', 'Based on WTF?!?!?! by Andrew Reinhard'])
      expect(page, name).toContain(words);
    // A sheet's caption has the title once.
    expect(page.split(title).length - 1, name).toBeGreaterThanOrEqual(name.endsWith('read') ? 1 : 2);
    expect([page.split('WTF').length, page.includes('Free to copy')]).toEqual([page.split('Based on').length, false]);
  }
  expect(await text('cards', 2)).toContain('WTF?!?!?!');
});

test('"name" and "credit" replace what a remix would show', async () => {
  const words = { name: 'Mud!', credit: 'Dug by *us*.' };
  const { text } = await remix({ title: 'Deep Trench', authors: ['Sam Fork'], vars: { words } }, ['box', 'track']);
  for (const page of [await text('box'), await text('track')]) {
    expect(page).toMatch(/Mud!.*Dug by us\./);
    expect(page).not.toMatch(/Sam Fork|Based on/);
  }
});

test.each([
  ['whole', {}, ['red', 'blue']],
  ['cropped round its focus', { focus: 'left' }, ['red']],
  ['cropped round its middle', { fit: 'cover' }, []],
  ['whole, whatever its focus', { fit: 'contain', focus: 'left' }, ['red', 'blue']],
])('a wide photo is shown %s', async (_what, cells, expected) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1800" height="900"><path d="M0 0H1800V900H0" fill="#888"/>
    <path d="M0 0H300V900H0" fill="red"/><path d="M1500 0H1800V900H1500" fill="blue"/></svg>`;
  const built = await buildGame(
    {
      'game.yaml': { extends: 'wtf', components: { cards: { data: [{ image: 'wide.png', ...cells }] } } },
      'wide.png': await sharp(Buffer.from(svg)).png().toBuffer(),
    },
    { only: ['cards'], strict: true },
  );
  const page = (await built.pdf('cards')).page(1);
  const raster = await page.raster(30);
  const seen = new Set();
  for (let y = 1; y < page.height - 1; y += 3)
    for (let x = 1; x < page.width - 1; x += 3) {
      const [r, g, b] = raster.rgbAt(x, y);
      if (g < 20 && Math.max(r, b) > 235) seen.add(r > b ? 'red' : 'blue');
    }
  expect([...seen]).toEqual(expected);
});

test("an expansion's answer key does not call its author's pictures model-made", async () => {
  const cards = { data: [{ name: 'Whisk', image: 'dot.svg', plate: 'dot.svg', place: '', date: '1980', size: 'Big' }] };
  const answers = await (await remix({ components: { cards } }, ['answers'])).text('answers-read');
  expect(answers).toContain('1 · Whisk 1980 · Big');
  expect(answers).not.toContain('model-made');
});

test("an answer key prints a source's name if it has one that fits, and otherwise the source as written", async () => {
  const data = [
    { name: 'A "big" {pot}', source: 'https://one.example/pot', sourceName: 'Town Museum' },
    { name: 'Moved', source: 'https://two.example/cup', sourceName: 'Old Museum · old.example' },
    { name: 'Unnamed', source: 'https://three.example/jug' },
    { name: 'Printed', source: 'Smith 1990, page 4' },
    { name: 'Unsourced', sourceName: 'Nobody' },
  ].map((row) => ({ ...row, image: 'dot.svg' }));
  const { text, pdf } = await remix({ components: { cards: { data } } }, ['answers']);
  const answers = await text('answers-read');
  for (const source of ['Town Museum', 'https://two.example/cup', 'https://three.example/jug', 'Smith 1990, page 4'])
    expect(answers).toContain(`Source: ${source}`);
  expect(answers).not.toMatch(/Old Museum|Nobody|one\.example|alt=/);
  expect((await pdf('answers-read')).page(2).links.map(({ url }) => url)).toEqual(
    data.slice(0, 3).map(({ source }) => source),
  );
});
