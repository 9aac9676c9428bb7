import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { packText, unpackText } from '../../src/browser/packed-text.ts';
import { packMessage, unpackMessage } from '../../src/studio/session/message.ts';
import { applyPatch } from '../../src/studio/session/state.ts';
import { folderOf } from '../support/game.ts';
import { openSession, PATIENCE } from './support.ts';

const FILES = {
  'game.yaml': `components:
  cards:
    type: cards
    data: cards.csv
    front: { elements: [{ text: '{{name}} {{piece.number}} of {{piece.total}}' }] }
`,
  'cards.csv': 'id,name\na,Axe\nb,Bowl\nc,Comb\n',
};

/** An edit that gives each file this text, or removes it. */
function editOf(folder, texts, more = {}) {
  const changes = Object.entries(texts).map(([name, text]) => {
    const file = join(folder, name);
    return {
      file,
      before: existsSync(file) ? readFileSync(file) : undefined,
      after: text === null ? undefined : Buffer.from(text),
    };
  });
  return { label: 'an edit', changes, ...more };
}

function snapshot(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return paths.map((path) => [path, readFileSync(path, 'utf8')]);
}

describe('undo and redo', () => {
  test('go back and forth through every state that any edits made', async () => {
    const { session, folder, call } = await openSession(FILES);
    const texts = fc.dictionary(fc.constantFrom('a.txt', 'b.txt', 'notes/c.txt'), fc.option(fc.string()), {
      minKeys: 1,
    });
    const property = fc.asyncProperty(fc.array(texts, { minLength: 1, maxLength: 5 }), async (steps) => {
      const states = [snapshot(folder)];
      for (const step of steps) {
        await session.edit(editOf(folder, step));
        if (JSON.stringify(snapshot(folder)) !== JSON.stringify(states.at(-1))) states.push(snapshot(folder));
      }
      for (const state of states.slice(0, -1).reverse()) {
        await call('undo');
        expect(snapshot(folder)).toEqual(state);
      }
      for (const state of states.slice(1)) {
        await call('redo');
        expect(snapshot(folder)).toEqual(state);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test('keystrokes are one step, unless another program has changed the file between them', async () => {
    const { session, folder, call, read } = await openSession({ ...FILES, 'a.txt': '' });
    const type = (text) => session.edit(editOf(folder, { 'a.txt': text }, { mergeKey: 'typing' }));
    await type('a');
    await type('ab');
    await call('undo');
    expect(read('a.txt')).toBe('');
    await call('redo');
    writeFileSync(join(folder, 'a.txt'), 'theirs');
    await type('theirs, and mine');
    await call('undo');
    expect(read('a.txt')).toBe('theirs');
    await expect(call('undo')).rejects.toThrow('"a.txt" has been changed by another program');
    expect(read('a.txt')).toBe('theirs');
  });
});

describe('a save', () => {
  test('changes no file if any of them has been changed elsewhere', async () => {
    const { session, folder, read } = await openSession(FILES);
    const edit = editOf(folder, { 'new.txt': 'mine', 'cards.csv': 'name\nMine\n' });
    writeFileSync(join(folder, 'cards.csv'), 'name\nTheirs\n');
    await expect(session.edit(edit)).rejects.toThrow('"cards.csv" has been changed by another program');
    expect([read('cards.csv'), existsSync(join(folder, 'new.txt')), session.state.undo]).toEqual([
      'name\nTheirs\n',
      false,
      undefined,
    ]);
  });

  test('that fails part way leaves every file as it was', async () => {
    const { session, folder } = await openSession(FILES);
    const before = snapshot(folder);
    await expect(
      session.edit(editOf(folder, { 'new.txt': 'mine', 'cards.csv/inside.txt': 'no room' })),
    ).rejects.toThrow();
    expect([snapshot(folder), session.state.undo]).toEqual([before, undefined]);
  });

  test("reaches nothing outside the game's folder, by a path or a link, and no hidden file", async () => {
    const outside = folderOf({ 'mine.txt': 'private' });
    const { session, folder } = await openSession(FILES);
    symlinkSync(outside, join(folder, 'linked'), 'junction');
    symlinkSync(join(outside, 'mine.txt'), join(folder, 'link.txt'));
    symlinkSync(join(outside, 'absent.txt'), join(folder, 'dangling.txt'));
    mkdirSync(join(folder, '.git'));
    for (const name of ['../escaped.txt', 'linked/mine.txt', 'linked/new/file.txt', 'link.txt', '.git/config'])
      await expect(session.edit(editOf(folder, { [name]: 'changed' })), name).rejects.toThrow(
        "not one of this game's files",
      );
    // The link itself is replaced, and is not followed.
    await session.edit(editOf(folder, { 'dangling.txt': 'changed' }));
    expect(snapshot(outside)).toEqual([[join(outside, 'mine.txt'), 'private']]);
    for (const path of ['../a.txt', '/a.txt', 'a\\..\\..\\b.txt', 'C:/a.txt', '', 'a//b', 'nul.txt'])
      expect(() => session.game.files.fileAt(path), path).toThrow('a file cannot be called');
  });

  test('is refused for a bundled game', async () => {
    const { session, folder } = await openSession({}, { source: 'blake-borrow' });
    expect(session.state.canEdit).toBe(false);
    await expect(session.edit(editOf(folder, { 'a.txt': 'mine' }))).rejects.toThrow('cannot be changed here');
  });
});

describe('the view', () => {
  test('tells the page of an edit before the whole game is laid out, and then catches up', async () => {
    const { session, folder, call, view } = await openSession(FILES);
    const before = await view();
    const { revision } = session.state.game;
    await call('setEditingPiece', true);
    const told = [];
    session.subscribe(({ game }) => told.push(game));
    await session.edit(editOf(folder, { 'cards.csv': 'id,name\na,Adze\nb,Bead\nc,Comb\n' }));
    expect(session.state.game).toMatchObject({ isBusy: true, view: before });
    // The watcher may report the save too, and raise the revision again.
    const first = told.find((game) => game.revision !== revision);
    expect(first).toMatchObject({ revision: revision + 1, isBusy: true, view: before });
    const { face } = await call('designOf', { component: 'cards', row: 'b', side: 'front' });
    expect((await call('render', { key: face.key })).svg).toContain('Bead 2 of 3');
    expect((await view()).tabs.pieces[0].tiles.map(({ label }) => label)).toEqual(['Adze', 'Bead', 'Comb']);
  });

  test('follows another program, even when it puts back what the Studio last saved', async () => {
    const { session, folder } = await openSession(FILES);
    const shows = (label) =>
      vi.waitFor(() => expect(session.state.game.view.tabs.pieces[0].tiles[0].label).toBe(label), PATIENCE);
    await session.edit(editOf(folder, { 'cards.csv': 'name\nMine\n' }));
    await shows('Mine');
    for (const name of ['Theirs', 'Mine']) {
      writeFileSync(join(folder, 'cards.csv'), `name\n${name}\n`);
      await shows(name);
    }
  });

  test('reaches the page whole, though only what differs is sent', async () => {
    const { session, folder, view } = await openSession(FILES);
    await view();
    let [onPage, lastSent] = [undefined, ''];
    session.subscribeToPatches((patch) => {
      lastSent = JSON.stringify(patch);
      onPage = applyPatch(JSON.parse(lastSent), onPage);
    });
    for (const rows of ['a,Axe\nb,Bead\nc,Comb', 'c,Comb\na,Axe', 'c,Comb\na,Axe\nd,Die', 'c,Comb\na,Axe\nd,Drum']) {
      await session.edit(editOf(folder, { 'cards.csv': `id,name\n${rows}\n` }));
      await view();
      expect(onPage).toEqual(JSON.parse(JSON.stringify(session.state)));
    }
    expect(lastSent).not.toContain('"label":"Comb"');
  });
});

test('any bytes survive the packing for the single file, and for a request', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200 }), fc.string({ unit: 'binary' }), (bytes, text) => {
    const packed = packText(deflateRawSync(bytes));
    expect(packed).toMatch(/^[\u3400-\ub3ff]+$/);
    expect(unpackText(packed)).toEqual(bytes);
    const message = { text, files: [{ bytes }, { bytes: bytes.toReversed() }] };
    expect(unpackMessage(packMessage(message))).toEqual(message);
  });
  fc.assert(property, { seed: 1 });
});
