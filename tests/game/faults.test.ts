import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkGame } from '../support/game.ts';

const cards = (keys) => ({ 'game.yaml': { components: { cards: { type: 'cards', ...keys } } } });
const nested = (depth) => (depth === 0 ? { text: 'x' } : { group: 'column', elements: [nested(depth - 1)] });

test.each([
  ['too many pieces', cards({ data: [{ name: 'a', count: 60000 }], copies: 2 })],
  [
    'too many elements',
    cards({ front: { elements: [{ group: 'free', each: 101, elements: [{ shape: 'rect', each: 100 }] }] } }),
  ],
  [
    'a huge each that draws nothing',
    cards({
      front: { elements: [{ group: 'free', each: 9000, elements: [{ shape: 'rect', each: 9000, if: false }] }] },
    }),
  ],
  [
    'many elements on each of many faces',
    cards({
      data: { combine: { n: { from: 1, to: 2000 } } },
      front: { elements: [{ shape: 'rect', each: 9000, x: '{{n}}' }] },
    }),
  ],
  [
    'a document of far more than 2,000 pages',
    { 'game.yaml': 'components: {rules: {type: booklet, source: r.md}}', 'r.md': '- Draw.\n'.repeat(300_000) },
  ],
  ['a huge count', cards({ front: { elements: [{ shape: 'rect', each: 1e9 }] } })],
  ['deep groups', cards({ front: { elements: [nested(40)] } })],
  [
    'a template that uses itself',
    { ...cards({ front: 'a.yaml' }), 'a.yaml': 'elements: [{use: a.yaml}, {use: a.yaml}]' },
  ],
  [
    'a long chain of extends',
    Object.fromEntries(Array.from({ length: 40 }, (_, n) => [n ? `${n}.yaml` : 'game.yaml', `extends: ${n + 1}.yaml`])),
  ],
])('%s is refused as a limit', async (_name, files) => {
  expect((await checkGame(files)).map(({ code }) => code)).toEqual(['limit']);
});

test('groups nested as deep as is allowed, with text that never fits, still finish', async () => {
  const crowded = (depth) =>
    depth === 0
      ? { text: 'word '.repeat(900) }
      : { group: depth % 2 ? 'row' : 'column', elements: [crowded(depth - 1), { text: 'x' }] };
  const codes = (await checkGame(cards({ front: { elements: [crowded(12)] } }))).map(({ code }) => code);
  expect(codes).toContain('text-overflow');
});

test.each([
  [{ size: 'pokker' }, 'bad-value', 'did you mean "poker"?'],
  [{ front: 'paterned' }, 'unknown-template', expect.stringContaining('did you mean "patterned"?')],
  [{ front: { elements: [{ txet: 'a' }] } }, 'unknown-key', 'did you mean "text"?'],
  [{ front: { elements: [{ text: 'a', fontSize: 9 }] } }, 'unknown-key', 'did you mean "size"?'],
  [{ front: { elements: [{ text: 'a', align: 'centre' }] } }, 'bad-value', 'did you mean "center"?'],
  [{ front: { elements: [{ text: 'a', x: '4em' }] } }, 'bad-value', undefined],
  [{ front: { elements: [{ icon: 'hart' }] } }, 'unknown-icon', expect.stringContaining('heart')],
  [{ front: { elements: [{ shape: 'path', path: 'nonsense' }] } }, 'bad-value', expect.any(String)],
  [{ front: { elements: ['text:Axe'] } }, 'bad-value', 'put a space after "text:"'],
  [{ front: { use: 'patterned', with: { colour: 'red' } } }, 'unknown-key', 'did you mean "color"?'],
  [
    { data: [{ kind: 'tol' }], front: { by: 'kind', cases: { tool: { background: 'red' } } } },
    'unknown-case',
    expect.stringContaining('"tool"'),
  ],
])('%j is %s', async (keys, code, hint) => {
  expect(await checkGame(cards(keys))).toMatchObject([
    { severity: 'error', code, hint, place: { line: expect.any(Number) } },
  ]);
});

test.each([
  ['components:\n  - type: cards\n', 'bad-value', 2],
  ['components:\n  type: cards\n  size: poker\n', 'bad-value', 2],
  ['cards:\n  type: cards\n', 'missing-key', 1],
  ['componets:\n  cards:\n    type: cards\n', 'unknown-key', 1],
  ['components:\n  cards:\n    type: cards\n    size: 2.5x3.5\n', 'bad-value', 4],
])('the one mistake in %j is one message', async (game, code, line) => {
  expect(await checkGame({ 'game.yaml': game })).toMatchObject([{ code, place: { line }, hint: expect.any(String) }]);
});

test('a game pasted with its code fence gets an error at the fence', async () => {
  const diagnostics = await checkGame({ 'game.yaml': '```yaml\ncomponents: {cards: {type: cards}}\n```\n' });
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('```'), place: { line: 1 } }]);
});

test('an empty template or document is reported', async () => {
  const components = { cards: { type: 'cards', front: 'a.yaml' }, rules: { type: 'sheet', source: 'r.md' } };
  const diagnostics = await checkGame({ 'game.yaml': { components }, 'a.yaml': '', 'r.md': '\n' });
  expect(diagnostics.map(({ message }) => message).sort()).toEqual(['"a.yaml" is empty', '"r.md" is empty']);
});

test('a long embedded picture does not count towards the limit on pages', async () => {
  const rules = `# Rules\n\n[a]: data:image/png;base64,${'A'.repeat(9_000_000)}\n`;
  expect(await checkGame({ 'rules.md': rules }, { source: 'rules.md' })).toEqual([]);
});

const VALID_GAME = `title: Dig
vars: {n: 2, list: [a, b]}
colors: {ink: '#222'}
print: {paper: a4, bleed: 1mm, backOffset: [1, 2]}
editions: {big: {components: {cards: {size: tarot}}}}
components:
  cards:
    type: cards
    size: poker
    data: [{name: Axe, cost: 2}, {name: Bowl, count: 2}]
    change: [{id: axe, cost: 3}]
    front:
      background: white
      elements:
        - {text: '{{name}}', x: 5, y: 5, width: 50, height: 10, size: 9pt, color: ink, lineHeight: 1.1, rotate: 0}
        - {group: row, y: 20, height: 6, gap: 1, elements: [{icon: star, each: '{{cost}}'}, {shape: hex, fill: red}]}
        - {group: grid, y: 40, columns: 2, snake: true, elements: [{shape: circle, each: {from: 1, to: 3}, stroke: ink, dash: 1}]}
    back: {by: name, cases: {Axe: {background: red}}, default: {background: blue}}
  votes: {type: tokens, shape: hex, size: 20mm, data: {combine: {n: {from: 1, to: '{{vars.n}}'}, w: '{{vars.list}}'}}}
  box: {type: box, for: cards, depth: 10}
  rules: {type: sheet, source: rules.md, columns: 2, margin: 10}
`;
const SEED = Number(process.env.TROWEL_FUZZ_SEED ?? 5);
const ODD_VALUES = [
  null,
  '',
  'x',
  0,
  -1,
  1e12,
  0.0001,
  true,
  [],
  [[]],
  [null],
  {},
  { a: 1 },
  '{{',
  '{{vars}}',
  '{{vars.list}}',
  '{{nope}}',
  '100%',
  '-5%',
  '../x',
  '.',
  '__proto__',
];

function slotsOf(node) {
  return node && typeof node === 'object'
    ? Object.keys(node).flatMap((key) => [[node, key], ...slotsOf(node[key])])
    : [];
}

const expectDiagnostics = async (game) => {
  for (const { code, message } of await checkGame({ 'game.yaml': game, 'rules.md': '# Rules\n\n{{vars.n}}' })) {
    expect(code).toMatch(/^[a-z-]+$/);
    expect(message).not.toMatch(/undefined|NaN|\[object/);
  }
};

test('the game that is mutated below is valid', async () => {
  expect(await checkGame({ 'game.yaml': VALID_GAME, 'rules.md': '# Rules' })).toEqual([]);
});

test('any value anywhere in a game gives diagnostics, never a crash', async () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD_VALUES)), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(changes, async (edits) => {
    const game = parse(VALID_GAME);
    const slots = slotsOf(game);
    for (const [at, value] of edits) {
      const [node, key] = slots[at % slots.length];
      node[key] = value;
    }
    await expectDiagnostics(game);
  });
  await fc.assert(property, { seed: SEED, numRuns: Number(process.env.TROWEL_FUZZ_RUNS ?? 80) });
});

test('any typo gives diagnostics, never a crash', async () => {
  const typo = fc.tuple(
    fc.nat(VALID_GAME.length),
    fc.nat(6),
    fc.constantFrom('', ' ', '\n', '\t', ':', '#', '{', '}', "'", '-', '*', '&', '9'),
  );
  const property = fc.asyncProperty(typo, ([at, deleted, typed]) =>
    expectDiagnostics(VALID_GAME.slice(0, at) + typed + VALID_GAME.slice(at + deleted)),
  );
  await fc.assert(property, { seed: SEED + 1, numRuns: Number(process.env.TROWEL_FUZZ_RUNS ?? 80) });
});
