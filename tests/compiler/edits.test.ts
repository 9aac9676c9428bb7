import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/engine/compile.ts';
import { Compiler } from '../../src/engine/compiler.ts';
import { CARD, COVER, csvOf, editableGame, fontOf, GAME, iconOf, pictureOf, ROWS, RULES, resultOf } from './game.ts';

const RUNS = Number(process.env.TROWEL_TEST_RUNS ?? 3);
const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const [JPEG, PNG] = [await pictureOf('jpeg', 3), await pictureOf('png', 4, 140)];

/** What each file may be saved as. Undefined removes it. */
const CONTENTS = {
  'a.jpg': [undefined, '', half(JPEG), JPEG, PNG],
  'b.png': [undefined, PNG.subarray(0, 20), half(PNG), PNG, JPEG],
  'own.ttf': [fontOf('DejaVuSansMono'), fontOf('DejaVuSerif'), 'no font'],
  'mark.svg': [iconOf(4), iconOf(9), '<svg'],
  'card.yaml': [
    CARD,
    `# moved\n${CARD}`,
    CARD.replace('font: own', 'font: sans'),
    CARD.replace('x: 40', 'x: far'),
    CARD.replace('y: 5,', 'y: 0,'),
    CARD.replace('1 1 1', '1 1 2').replace('font: own', 'style: loud'),
  ],
  'cover.yaml': [
    COVER,
    COVER.replace('x: 20', 'x: 30'),
    COVER.replace('x: 20', 'widht: 3, color: nope'),
    'use: cover.yaml',
  ],
  'rules.md': [
    RULES,
    RULES.replace('cards/a', 'cards/c/back'),
    `${RULES}\nשלום 🎲 漢 :anvil:\n`,
    RULES.replace('[[credits]]', '![](template:tally)'),
  ],
  'game.yaml': [
    GAME,
    `# moved\n${GAME}`,
    GAME.replace('Night Dig', 'Day Dig'),
    GAME.replace('back: patterned', 'radius: 3'),
    GAME.replace('(gold,', '(teal,'),
    GAME.replace('red, blue', 'red, blue 50%'),
    GAME.replace('Uses the', 'Needs the'),
    `${GAME}  oops: [`,
  ],
};
const CELLS = {
  name: ['Axe', 'Épée fine', 'Die ⚄', 'سلام', '🎲', '漢字', ''],
  text: ['Chop.', '**Bold** fine', ':anvil:', ':no-such:', 'Long '.repeat(99), '字', '⚄ 🎲'],
  art: ['a.jpg', 'b.png', 'A.JPG', 'none.png', ''],
  count: ['0', '1', '3'],
  credit: ['', 'A museum'],
};
const OPTIONS = [
  {},
  { paper: 'letter' },
  { edition: ['night'] },
  { only: ['rules'] },
  { ink: 'gray' },
  { bleed: '5mm' },
  { outlines: true },
  { cache: false },
];

const oneOf = (table) =>
  fc.constantFrom(...Object.keys(table)).chain((key) => fc.tuple(fc.constant(key), fc.nat(table[key].length - 1)));
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.record({ file: oneOf(CONTENTS) }) },
  { weight: 4, arbitrary: fc.record({ cell: oneOf(CELLS), row: fc.nat(9) }) },
  { weight: 1, arbitrary: fc.record({ rows: fc.constantFrom('add', 'remove', 'reverse') }) },
  { weight: 1, arbitrary: fc.record({ options: fc.nat(OPTIONS.length - 1) }) },
);

function editedRows(rows, { cell, row, rows: change }, step) {
  if (change === 'add') return [{ ...ROWS[1], id: `new${step}` }, ...rows];
  if (change === 'remove') return rows.length > 1 ? rows.slice(0, -1) : rows;
  if (change === 'reverse') return rows.toReversed();
  const [column, choice] = cell;
  return rows.with(row % rows.length, { ...rows[row % rows.length], [column]: CELLS[column][choice] });
}

test.each([
  { versioned: false, seed: 11 },
  { versioned: true, seed: 12 },
])(
  'after any edits a live Compiler gives what a new one does (%j)',
  async ({ versioned, seed }) => {
    let printed = 0;
    const property = fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 10 }), async (edits) => {
      const game = editableGame({ versioned });
      const live = new Compiler(game.host, '.');
      let [rows, options] = [ROWS, {}];
      await resultOf(await live.compile());
      for (const [step, change] of edits.entries()) {
        if (change.file) game.save(change.file[0], CONTENTS[change.file[0]][change.file[1]]);
        else if ('options' in change) options = OPTIONS[change.options];
        else {
          rows = editedRows(rows, change, step);
          game.save('cards.csv', csvOf(rows));
        }
        const result = await resultOf(await live.compile(options));
        // With no cache, so that nothing which the live one stored can reach it.
        const fresh = new Compiler({ ...game.host, cache: undefined }, '.');
        expect(result).toEqual(await resultOf(await fresh.compile(options)));
        if (Object.keys(result.digests).length > 0) printed++;
      }
    });
    await fc.assert(property, { seed, numRuns: RUNS, endOnFailure: true });
    expect(printed).toBeGreaterThan(15);
  },
  3_000_000,
);

test.each([
  ['game.yaml', GAME.replace('(gold,', '(teal,')],
  ['game.yaml', GAME.replace('red, blue', 'red, blue 50%')],
  ['game.yaml', GAME.replace('0.2 black', '0.3 black')],
  ['game.yaml', GAME.replace('Uses the', 'Needs the')],
  ['card.yaml', CARD.replace('1 1 1', '1 1 2')],
  ['mark.svg', iconOf(4)],
])(
  'a live Compiler follows an edit to a gradient, a style, a keyword, a shadow or a mask (%#)',
  async (name, content) => {
    const game = editableGame();
    const live = new Compiler(game.host, '.');
    const before = await resultOf(await live.compile({ only: ['cards'] }));
    game.save(name, content);
    const after = await resultOf(await live.compile({ only: ['cards'] }));
    expect(after.digests).not.toEqual(before.digests);
    expect(after).toEqual(await resultOf(await compile(game.host, '.', { only: ['cards'], cache: false })));
  },
);

test.each([false, true])('a picture is missing, then half written, then whole (versioned: %s)', async (versioned) => {
  const game = editableGame({ versioned });
  const live = new Compiler(game.host, '.');
  const seen = [];
  for (const content of [undefined, JPEG.subarray(0, 10), half(JPEG), JPEG]) {
    game.save('a.jpg', content);
    const result = await resultOf(await live.compile());
    expect(result).toEqual(await resultOf(await compile(game.host, '.', { cache: false })));
    seen.push([...new Set(result.after.map(({ code }) => code))]);
  }
  expect(seen).toEqual([['missing-picture'], ['bad-picture'], ['bad-picture'], []]);
});
