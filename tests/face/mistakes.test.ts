import { expect, test } from 'vitest';
import { exportFolder } from '../export/helpers.ts';
import { buildGame, checkGame, folderOf } from '../support/game.ts';
import { lacksPoppler, popplerRaster } from '../support/raster.ts';
import { cardFiles, PICTURES } from './support.ts';

const gameWith = (element) => `colors: { sky: 'linear-gradient(red, blue)' }
styles: { big: { size: 20 } }
components:
  cards:
    type: cards
    front:
      elements:
        - { ${element} }
`;

// "^" marks where the diagnostic points.
test.each([
  [
    'shape: rect, fill: ^linear-gradient(to right, red 10%, blue), x: 3',
    'unquoted-color',
    "quotes: 'linear-gradient(to right, red 10%, blue)'",
  ],
  ["shape: rect, fill: ^'linear-gradient(red blue)'", 'bad-value', 'put a comma between'],
  ["shape: rect, fill: ^'linear-gradient(red, blu)'", 'bad-value', '"blu" is not a colour'],
  ["shape: rect, fill: ^'linear-gradient(45, red, blue)'", 'bad-value', '45deg'],
  ["shape: rect, fill: ^'linear-gradient(red, blue,)'", 'bad-value', 'every comma'],
  ["shape: rect, fill: ^'linear-gradient(sky, red)'", 'bad-value', '"sky" is a gradient'],
  ["shape: rect, fill: ^'linear gradient(red, blue)'", 'bad-value', 'only linear-gradient and radial-gradient'],
  ["shape: rect, fill: ^'conic-gradient(red, blue)'", 'bad-value', 'only linear-gradient and radial-gradient'],
  ["shape: rect, fill: ^'radial-gradient(-5mm, red, blue)'", 'bad-value', '"-5mm" is not'],
  ["shape: rect, fill: ^'linear-gradient(red, blue), linear-gradient(red, blue)'", 'bad-value', 'two gradients'],
  ['icon: star, shadow: ^true', 'bad-value', 'such as 0.5mm 0.5mm 1mm black'],
  ['icon: star, shadow: ^1 1 1 1 black', 'bad-value', 'such as 0.5mm 0.5mm 1mm black'],
  ['icon: star, shadow: ^1 1 blak', 'bad-value', 'did you mean "black"'],
  ['icon: star, shadow: ^1 1 sky', 'bad-value', 'one colour, not a gradient'],
  ['icon: star, shadow: ^{ color: red }', 'missing-key', 'hidden behind its element'],
  ['icon: star, shadow: { blur: ^-1 }', 'bad-value', 'cannot be below 0'],
  ['icon: star, outline: ^true', 'bad-value', 'such as 0.3mm white'],
  ['icon: star, outline: ^-1mm', 'bad-value', 'cannot be below 0'],
  ['icon: star, outline: { color: ^sky }', 'bad-value', 'one colour, not a gradient'],
  ['shape: star, ^outline: red', 'unknown-key', 'did you mean "stroke"'],
  ['shape: star, points: ^2', 'bad-value', 'from 3 to 200'],
  ['shape: star, innerRadius: ^45', 'bad-value', 'did you mean 45%'],
  ['shape: polygon, ^points: 6', 'ignored-key', 'shape: star'],
  ['image: disc.svg, zoom: ^150', 'bad-value', 'did you mean 150%'],
  ['image: disc.svg, zoom: ^1.5%', 'bad-value', '5% to 2000%'],
  ['image: disc.svg, fit: fill, ^focus: top', 'ignored-key', 'fit: fill'],
  ['image: disc.svg, mask: ^heart', 'bad-value', 'circle, ellipse'],
  ['image: disc.svg, mask: { shape: polygon, sides: ^2 }', 'bad-value', 'from 3 to 200'],
  ['image: disc.svg, mask: { path: M0 0H9V9Z, ^points: 4 }', 'ignored-key', 'shape: star'],
  ['image: later.png, fallback: ^none.png', 'missing-picture', 'none.png'],
  ['text: Hi, style: ^bgi', 'unknown-style', 'did you mean "big"'],
  ['shape: rect, style: ^big', 'ignored-key', 'has none of its keys'],
  ['text: Hi, markup: false, ^keywords: all', 'ignored-key', 'markup: false'],
  ['group: free, padding: ^1 2 3 4 5', 'bad-value', 'one to four lengths'],
  [`qr: ^${'q'.repeat(3000)}`, 'limit', '2,953 bytes'],
])('%# is reported once, at its place, with advice', async (marked, code, words) => {
  const found = await checkGame({ 'game.yaml': gameWith(marked.replace('^', '')), ...PICTURES });
  expect(found, marked).toMatchObject([{ code, place: { line: 8, column: 13 + marked.indexOf('^') } }]);
  expect(`${found[0].message} ${found[0].hint}`).toContain(words);
});

test.each([
  ['image: quarters.svg, mask: disc.svg, stroke: red, dash: 1', 'ignored-key', '"dash" has no effect'],
  ['qr: a, color: yellow', 'qr-unreadable', 'too little contrast'],
  ['qr: a, color: white, fill: black', 'qr-unreadable', 'light on dark'],
])('%s is reported at its element', async (element, code, words) => {
  expect(await checkGame({ 'game.yaml': gameWith(element), ...PICTURES })).toMatchObject([
    { code, place: { line: 8 }, message: expect.stringContaining(words) },
  ]);
});

test("0 and none take a style's shadow and outline away", async () => {
  const game = { styles: { loud: { shadow: '1 1', outline: '1 red' } } };
  const icons = [{ style: 'loud', shadow: 0, outline: 0 }, { style: 'loud', shadow: 'none', outline: false }, {}];
  const pages = [];
  for (const keys of icons)
    pages.push((await (await buildGame(cardFiles([{ icon: 'star', ...keys }], { game }))).pdf('cards')).page(1).paths);
  expect(pages.slice(0, 2)).toEqual([pages[2], pages[2]]);
});

test('a bad gradient in a cell names its row', async () => {
  const data = [
    { name: 'Good', color: 'linear-gradient(red, blue)' },
    { name: 'Bad', color: 'linear-gradient(red, blu)' },
  ];
  for (const front of [undefined, 'art-card', { background: '{{color}}' }])
    expect(await checkGame(cardFiles(front, { data }))).toMatchObject([{ code: 'bad-value', rows: ['bad'] }]);
});

const nested = (depth) =>
  depth === 1 ? { text: 'Deep', shadow: '1 1 1' } : { group: 'free', shadow: '1 1 1', elements: [nested(depth - 1)] };
const stars = (each, shadow) => ({ group: 'grid', elements: [{ shape: 'star', fill: 'red', each, shadow }] });

test.each([
  ['nested 5 deep', nested(5), 'at most 4 levels'],
  ['nested 12 deep', nested(12), 'at most 4 levels'],
  ['blurred, on 1,001 elements', stars(1001, '1 1 1'), 'at most 1,000 blurred'],
])('shadows %s are refused', async (_, element, words) => {
  expect(await checkGame(cardFiles([element]))).toMatchObject([
    { code: 'limit', message: expect.stringContaining(words) },
  ]);
});

const EMPTY = { width: 0, shadow: '1 1 1' };
test.each([
  ['shadows nested 4 deep', [nested(4)]],
  ['2,000 sharp shadows', [stars(2000, '0.2 0.2')]],
  [
    'huge blurs, offsets and outlines',
    [
      { text: 'Hello', shadow: '0 0 5000' },
      { shape: 'star', shadow: '0 0 10000%' },
      { shape: 'star', shadow: '5000 5000 0.06' },
      { shape: 'rect', width: 5000, height: 5000, fill: 'red', shadow: '1 1 0.06' },
      { icon: 'star', outline: 5000 },
    ],
  ],
  [
    'boxes with no size',
    [
      { ...EMPTY, shape: 'star', height: 0, fill: 'radial-gradient(red, transparent)' },
      { ...EMPTY, shape: 'rect', fill: 'linear-gradient(to right, red, transparent)', radius: '1 2' },
      { ...EMPTY, icon: 'star', outline: 1, color: 'linear-gradient(red, blue)' },
      { ...EMPTY, image: 'quarters.svg', mask: 'disc.svg', stroke: 'linear-gradient(red, blue)' },
      { ...EMPTY, group: 'hex', elements: [{ shape: 'hex', each: 7, shadow: '1 1 1' }] },
      { ...EMPTY, group: 'hex', rows: 3, elements: [] },
      { group: 'hex', gap: 90, columns: 1e9, elements: [{ shape: 'hex', each: 7 }] },
      { shape: 'line', y: 4, stroke: 'linear-gradient(red, blue)', shadow: '1 1 1' },
    ],
  ],
])('%s give a sound PDF and a PNG', async (_, elements) => {
  const built = await buildGame(cardFiles(elements));
  const { bytes, pages } = await built.pdf('cards');
  expect([built.diagnostics, pages.length]).toEqual([[], 1]);
  if (!lacksPoppler()) await popplerRaster(bytes, 1, 30);
  const { diagnostics, names } = await exportFolder('png', folderOf(cardFiles(elements)), { dpi: 100 });
  expect([diagnostics, names.filter((name) => name.endsWith('.png')).length]).toEqual([[], 1]);
});
