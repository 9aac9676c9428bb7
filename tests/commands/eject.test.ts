import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fc from 'fast-check';
import { sha256 } from 'js-sha256';
import { describe, expect, test } from 'vitest';
import { eject } from '../../src/commands/eject/eject.ts';
import { newGame } from '../../src/commands/new/new-game.ts';
import { build, check } from '../../src/index.ts';
import { trowel } from '../support/cli.ts';
import { folderOf } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const svg = (color: string, width = 63, height = 88) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="${width}" height="${height}" fill="${color}"/></svg>`;
const CARDS = `name,type,cost,power,text,art
Fox,Creature,2,3,Draw a card when it attacks.,art/fox.svg
Storm,Event,4,1,Every player discards two cards.,art/fox.svg
Owl,Creature,1,1,Look at the top card of the deck.,art/fox.svg
`;
const TABLE = { 'cards.csv': CARDS, 'art/fox.svg': svg('orange') };
const gameWith = (keys: string) => `title: Woods\ncomponents:\n  cards: { ${keys} }\n`;
const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const contentOf = (name: string) => (statSync(join(folder, name)).isFile() ? read(folder, name) : '');
  return Object.fromEntries(names.map((name) => [name.replaceAll(sep, '/'), contentOf(name)]));
}

/** All that pdf.js finds on the component's pages, and the codes of the build's warnings. */
async function printed(folder: string, component = 'cards', edition: string[] = []) {
  const out = folderOf({});
  const { diagnostics } = await build(folder, { out, only: [component], edition });
  const { pages } = await readPdf(join(out, `${component}.pdf`));
  return {
    // Comparing thousands of paths one by one takes minutes.
    pages: pages.map(({ words, paths, images }) => ({ words, images, paths: sha256(JSON.stringify(paths)) })),
    words: pages.flatMap(({ words }) => words.map(({ text }) => text)).join(' '),
    codes: [...new Set(diagnostics.map(({ code }) => code))].sort(),
  };
}

async function ejectsTheSame(folder: string, component = 'cards', editions: string[] = [], options = {}) {
  const all = async () => {
    const prints = [await printed(folder, component)];
    for (const edition of editions) prints.push(await printed(folder, component, [edition]));
    return prints;
  };
  const before = await all();
  const result = await eject(component, folder, options);
  expect(result.diagnostics).toEqual([]);
  for (const [index, { pages, codes }] of (await all()).entries()) {
    expect(pages).toEqual(before[index].pages);
    // Advice about the automatic front may go, but no warning may be new.
    expect(before[index].codes).toEqual(expect.arrayContaining(codes));
  }
  return result;
}

function edit(folder: string, name: string, from: string, to: string): void {
  expect(read(folder, name)).toContain(from);
  writeFileSync(join(folder, name), read(folder, name).replace(from, to));
}

describe('automatic faces', () => {
  test.each([
    ['cards', 'type: cards, data: cards.csv'],
    ['wide cards', 'type: cards, size: 88x63mm, data: cards.csv'],
    ['values alone', 'type: cards, data: [{name: A, speed: 3, weight: 40}, {name: B, speed: 5}, {name: C}]'],
    ['cards with no rows', 'type: cards'],
    ['number tokens', 'type: tokens, data: [{value: 1}, {value: 6}]'],
    ['tokens with words', 'type: tokens, shape: hex, data: cards.csv'],
    ['standees', 'type: standees, data: cards.csv'],
    ['a board', 'type: board'],
    ['a folder of pictures', 'type: cards, data: wide'],
    ['a box', 'type: box, size: poker, depth: 20'],
  ])('%s print the same', async (_, keys) => {
    const pictures = { 'wide/a.svg': svg('red', 88, 63), 'wide/b.svg': svg('blue', 88, 63) };
    const { files } = await ejectsTheSame(folderOf({ ...TABLE, ...pictures, 'game.yaml': gameWith(keys) }));
    expect(files).not.toEqual([]);
  });

  test.each([
    ['a deck name', ['Day', 'Day', '', 'Day']],
    ['a picture', ['art/fox.svg', 'art/fox.svg', 'art/fox.svg', '']],
    ['an answer', ['It was the butler.', 'Nobody knows that.', 'In the year 1066.', 'Only on Sundays.']],
  ])('a back that is %s is kept', async (_, backs) => {
    const csv = `name,back\n${backs.map((back, index) => `Card ${index},${back}`).join('\n')}`;
    const folder = folderOf({ ...TABLE, 'cards.csv': csv, 'game.yaml': gameWith('type: cards, data: cards.csv') });
    expect((await ejectsTheSame(folder)).faces.map(({ key }) => key)).toEqual(['front', 'back']);
  });

  test('the template names its layers and can be edited, and a later row may leave cells blank', async () => {
    const folder = folderOf({ ...TABLE, 'game.yaml': gameWith('type: cards, data: cards.csv') });
    await eject('cards', folder);
    expect(read(folder, 'faces/cards-front.yaml')).toMatch(/- group: free\n +layerName: Title band\n/);
    expect(read(folder, 'faces/cards-front.yaml')).toContain("- { image: '{{row.art}}', fit: auto }");
    edit(folder, 'faces/cards-front.yaml', 'label: cost', 'label: Gold');
    appendFileSync(join(folder, 'cards.csv'), 'Mist,Weather,7,,Nobody attacks.,\n');
    const { words, codes } = await printed(folder);
    expect(codes).toEqual([]);
    expect(words).toContain('Mist Weather Nobody attacks. 7 Gold');
    expect(words.match(/power/g)).toHaveLength(3);
  });

  test('a later row with no values prints on a deck of values', async () => {
    const stats = [...'abcdefghijkl'];
    const csv = `name,${stats}\nFox,${stats.map((_, index) => index)}\nOwl,${stats.map((_, index) => 20 + index)}\n`;
    const folder = folderOf({ 'cards.csv': csv, 'game.yaml': gameWith('type: cards, data: cards.csv') });
    await eject('cards', folder);
    appendFileSync(join(folder, 'cards.csv'), `Mist${','.repeat(stats.length)}\n`);
    expect(await printed(folder)).toMatchObject({ codes: [], words: expect.stringContaining('Mist') });
  });

  test('an edition that changes the automatic front gets a template of its own', async () => {
    const editions = `editions:
  big: { components: { cards: { size: tarot } } }
  plain: { components: { cards: { front: text-card } } }
  other: { vars: { goal: 1 } }
`;
    const csv = 'name,text,back\nA,Draw two cards now.,Day\nB,Lose a whole turn.,Day\n';
    const folder = folderOf({ 'cards.csv': csv, 'game.yaml': gameWith('type: cards, data: cards.csv') + editions });
    await ejectsTheSame(folder, 'cards', ['big', 'plain', 'other']);
    expect(read(folder, 'game.yaml')).toContain('size: tarot, front: faces/cards-front-big.yaml }');
    expect(read(folder, 'game.yaml')).toContain('other: { vars: { goal: 1 } }');
  });

  test('awkward column names and cells print the same', { timeout: 120_000 }, async () => {
    const awkward = [
      'null',
      '~',
      'a: b',
      '# x',
      "it's",
      '"q"',
      '{{x}}',
      'a]b',
      'b\\',
      '- c',
      '<<',
      '007',
      '*d',
      'é,[',
      'x\ny',
    ];
    const name = fc.constantFrom(...awkward, 'name', 'type', 'text', 'color', 'back', 'icon', 'accent', 'this', 'row');
    const cell = fc.constantFrom(...awkward, '', '', '0', '3', 'red', 'star', 'Draw a card, then *discard* one.');
    const table = fc
      .uniqueArray(name, { minLength: 2, maxLength: 5 })
      .chain((names) =>
        fc.array(fc.record(Object.fromEntries(names.map((key) => [key, cell]))), { minLength: 2, maxLength: 4 }),
      );
    const property = fc.asyncProperty(
      table,
      fc.constantFrom('cards', 'cards', 'tokens', 'standees'),
      async (rows, type) => {
        const folder = folderOf({ 'rows.json': rows, 'game.yaml': gameWith(`type: ${type}, data: rows.json`) });
        fc.pre((await check(folder)).ok);
        await ejectsTheSame(folder);
      },
    );
    await fc.assert(property, { seed: 13, numRuns: Number(process.env.TROWEL_TEST_RUNS ?? 12) });
  });
});

describe('built-in faces', () => {
  const names = readdirSync(join(import.meta.dirname, '../../templates')).filter((name) => name.endsWith('.yaml'));
  test.each(names.map((name) => name.replace('.yaml', '')))('%s prints the same', async (name) => {
    const folder = folderOf({ ...TABLE, 'game.yaml': gameWith(`type: cards, data: cards.csv, front: ${name}`) });
    await ejectsTheSame(folder);
    expect(read(folder, 'game.yaml')).toContain(`front: faces/cards-${name}.yaml`);
  });

  test('the roles are written into the copy, which keeps its comments', async () => {
    const folder = folderOf({
      'cards.csv': 'Heading,Rule (long)\nFox,Draw a card.\n',
      'game.yaml': gameWith(
        'type: cards, data: cards.csv, front: text-card, roles: {title: Heading, text: Rule (long)}',
      ),
    });
    await ejectsTheSame(folder);
    expect(read(folder, 'faces/cards-text-card.yaml')).toContain("  text: '{{row.[Rule (long)]}}'\n");
    expect(read(folder, 'faces/cards-text-card.yaml')).toContain('# With no height of its own');
  });

  test('only the names change in "with", "elements", "cases" and editions, and one in a box stays built in', async () => {
    const game = (art: string, text: string, back: string) => `# Woods
components:
  cards:
    type: cards   # poker
    data: cards.csv
    front:
      by: type
      cases:
        Event: ${text} # no picture
      default:
        use: ${art}
        with: {color: teal}
        elements:
          - {use: tick-boxes, x: 5, y: 70, width: 20, height: 8}

    back: ${back}
editions:
  red:
    components: {cards: {front: {default: {use: ${art}, with: {fit: contain}}}}}
`;
    const folder = folderOf({ ...TABLE, 'game.yaml': game('art-card', 'text-card', 'art/fox.svg') });
    const { notes } = await ejectsTheSame(folder, 'cards', ['red']);
    const back = '{ use: faces/cards-picture-card.yaml, with: { image: art/fox.svg } }';
    expect(read(folder, 'game.yaml')).toBe(game('faces/cards-art-card.yaml', 'faces/cards-text-card.yaml', back));
    expect(notes).toEqual([expect.stringContaining('"tick-boxes" stays built in')]);
  });
});

describe('inherited faces', () => {
  test.each([
    ['expansionOf', 'cards', ['low-ink']],
    ['expansionOf', 'answers', []],
    ['remix', 'votes', []],
    ['remix', 'markers', []],
    ['remix', 'track', []],
    ['remix', 'box', []],
  ])('%s wtf: %s', { timeout: 120_000 }, async (kind, component, editions) => {
    const folder = join(folderOf({}), 'mine');
    await newGame(folder, { [kind]: 'wtf' });
    // Otherwise it compares every component of WTF, in every edition.
    const options = { only: [component] };
    const { files } = await ejectsTheSame(folder, component, editions, options);
    expect(files.filter((file) => !file.endsWith('.yaml'))).toEqual([]);
    expect((await eject(component, folder, options)).diagnostics[0]?.message).toContain('nothing to eject');
  });

  const BASE = {
    'base/game.yaml': `title: Base
vars: { logo: art/logo.svg }
components:
  cards:
    type: cards
    data: [{ name: Fox, kind: red }]
    front: { use: looks/card.yaml, with: { frame: art/frame.svg } }
    back: { elements: [{ text: 'Back of {{game.title}}' }, { image: art/seal.svg, y: 40, height: 20 }] }
editions:
  gold: { components: { cards: { front: { use: looks/card.yaml, with: { frame: art/gold.svg } } } } }
`,
    'base/looks/card.yaml': `params: { frame: '' }
elements:
  - { image: '{{frame}}' } # behind all
  - { image: '../art/kind-{{kind}}.svg', width: 10 }
  - { image: '{{concat "../art/dot-" kind ".svg"}}', x: 20, width: 10 }
  - { image: '{{vars.logo}}', x: 40, width: 10 }
  - { use: name.yaml }
`,
    'base/looks/name.yaml': "elements: [{ text: 'Called {{name}}', y: 50 }]\n",
    ...Object.fromEntries(
      ['frame', 'gold', 'seal', 'logo', 'unused', 'kind-red', 'kind-blue', 'dot-red'].map((name, index) => [
        `base/art/${name}.svg`,
        svg(`#${index}04080`.padEnd(7, '0'), 60 + index),
      ]),
    ),
    'mine/game.yaml': 'extends: ../base\ntitle: Mine\nprint: { only: [cards] }\n',
  };

  test("another folder's templates come with their pictures, and an expansion's back keeps the base game's title", async () => {
    const folder = join(folderOf(BASE), 'mine');
    await ejectsTheSame(folder, 'cards', ['gold']);
    expect(
      readdirSync(join(folder, 'art'))
        .map((name) => name.replace('.svg', ''))
        .sort(),
    ).toEqual(['dot-red', 'frame', 'gold', 'kind-blue', 'kind-red', 'seal']);
    expect(read(folder, 'looks/card.yaml')).toBe(BASE['base/looks/card.yaml']);
    edit(folder, 'looks/name.yaml', 'Called', 'Named');
    edit(folder, 'faces/cards-back.yaml', 'Back of', 'From');
    for (const edition of [[], ['gold']]) {
      const { words } = await printed(folder, 'cards', edition);
      expect(words).toContain('Named Fox');
      expect(words).toContain('From Base');
    }
  });

  test('if the game has a file of the same name, the copies get a folder of their own', async () => {
    const folder = join(
      folderOf({ ...BASE, 'mine/looks/Name.yaml': 'mine', 'mine/art/frame.svg': svg('pink') }),
      'mine',
    );
    await ejectsTheSame(folder, 'cards', ['gold']);
    expect(readdirSync(join(folder, 'looks'))).toEqual(['Name.yaml']);
    expect(read(folder, 'art/frame.svg')).toBe(svg('pink'));
    expect(read(folder, 'game.yaml')).toContain('use: from-base/looks/card.yaml');
  });

  test.each([
    ['patterned', ['front', 'back']],
    ['back.yaml', ['front']],
  ])("an expansion's back of %s still has the base game's title", async (back, ejected) => {
    const files = {
      'base/game.yaml': gameWith(`type: cards, data: [{name: Fox}], back: ${back}`),
      'base/back.yaml': 'use: patterned',
      'mine/game.yaml': BASE['mine/game.yaml'],
    };
    const { faces } = await ejectsTheSame(join(folderOf(files), 'mine'));
    expect(faces.map(({ key }) => key)).toEqual(ejected);
  });
});

describe('the game file', () => {
  const FRONT = 'faces/cards-front.yaml';
  test.each([
    [
      'game.yaml',
      '\ufeffcomponents:\r\n  cards:\r\n    type: cards # é\r\n\r\n# end',
      `\ufeffcomponents:\r\n  cards:\r\n    type: cards # é\r\n    front: ${FRONT}\r\n\r\n# end`,
    ],
    [
      'game.yaml',
      'components:\n    cards:\n        front: # later\n        type: cards',
      `components:\n    cards:\n        front: ${FRONT} # later\n        type: cards`,
    ],
    ['game.yml', '{components: {cards: {type: cards,}}}', `{components: {cards: {type: cards, front: ${FRONT},}}}`],
    [
      'game.yaml',
      'components:\n  a: &deck {type: cards}\n  cards: *deck\n',
      `components:\n  a: &deck {type: cards}\n  cards: { type: cards, front: ${FRONT} }\n`,
    ],
    [
      'game.yaml',
      'components:\n  cards: &deck {type: cards}\n  b: *deck\n',
      `components:\n  cards: &deck {type: cards, front: ${FRONT}}\n  b: { type: cards }\n`,
    ],
    [
      'game.json',
      '{\n  // mine\n  "components": {\n    "cards": {\n      "type": "cards"\n    }\n  }\n}\n',
      `{\n  // mine\n  "components": {\n    "cards": {\n      "type": "cards",\n      "front": "${FRONT}"\n    }\n  }\n}\n`,
    ],
  ])('%s keeps its layout: %j', async (name, before, after) => {
    const folder = folderOf({ [name]: before });
    expect((await eject('cards', folder)).diagnostics).toEqual([]);
    expect(read(folder, name)).toBe(after);
  });

  test('a file that cannot be written leaves no other behind', async () => {
    const name = 'x'.repeat(251);
    const files = {
      [`${name}/game.yaml`]: gameWith('type: cards, front: a.yaml, back: b.yaml'),
      [`${name}/a.yaml`]: 'elements: []',
      [`${name}/b.yaml`]: 'elements: []',
      'mine/game.yaml': `extends: ../${name}`,
      'mine/b.yaml': 'mine',
    };
    // The back needs a folder named after the base game, and that name is too long.
    const root = folderOf(files);
    const before = filesIn(root);
    expect((await eject('cards', join(root, 'mine'))).diagnostics).toMatchObject([{ code: 'cannot-write' }]);
    expect(filesIn(root)).toEqual(before);
  });

  test("a user's files are never replaced, and a linked folder is not written to", async () => {
    const game = gameWith('type: cards, data: cards.csv, front: art-card');
    const own = { 'faces/cards-art-card.yaml': 'mine', 'faces/parts/corner.yaml': 'mine too' };
    const folder = folderOf({ ...TABLE, ...own, 'game.yaml': game });
    await ejectsTheSame(folder);
    expect(filesIn(folder)).toMatchObject(own);

    const [linked, outside] = [folderOf({ ...TABLE, 'game.yaml': game }), join(folderOf({}), 'outside')];
    mkdirSync(outside);
    symlinkSync(outside, join(linked, 'faces'), 'junction');
    await ejectsTheSame(linked);
    expect(readdirSync(outside)).toEqual([]);
  });
});

describe('a refusal changes nothing', () => {
  test.each([
    ['cards', 'wtf', {}, 'trowel new my-remix --remix wtf'],
    ['cards', 'cards.csv', TABLE, 'trowel new my-game --from cards.csv'],
    ['card', '.', { 'game.yaml': gameWith('type: cards') }, 'did you mean "cards"'],
    [
      'cards',
      '.',
      { 'game.yaml': gameWith('type: cards, front: a.yaml'), 'a.yaml': 'elements: []' },
      'edit them in a.yaml',
    ],
    ['cards', '.', { 'game.yaml': gameWith('type: booklet, source: a.md'), 'a.md': 'Hi' }, 'cover: patterned'],
    ['cards', '.', { 'game.yaml': gameWith('type: cards, front: art-crad') }, 'art-card'],
    [
      'cards',
      'mine',
      {
        'base/game.yaml': gameWith('type: cards, data: [{id: fox}], front: card.yaml'),
        'base/card.yaml': "elements: [{image: 'art/{{id}}.svg'}]",
        'mine/game.yaml': 'extends: ../base',
        'mine/art/fox.svg': svg('red'),
      },
      'the front of "fox" in "cards" would print differently',
    ],
  ])('eject %s %s (%#)', async (component, source, files, words) => {
    const cwd = folderOf(files);
    const before = filesIn(cwd);
    const { ok, diagnostics } = await eject(component, source, { cwd });
    expect(ok).toBe(false);
    expect(diagnostics.map(({ message, hint }) => `${message} ${hint}`).join()).toContain(words);
    expect(filesIn(cwd)).toEqual(before);
  });
});

test('the command lists its files and says what to do next', async () => {
  const cwd = folderOf({ 'game.yaml': gameWith('type: cards') });
  const { status, stdout } = await trowel(['eject', 'cards'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain(`Made ${join('faces', 'cards-front.yaml')}\n`);
  expect(stdout).toContain('"trowel preview"');
  expect((await trowel(['eject', 'cards'], { cwd })).status).toBe(1);
});
