import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shipped } from '../../src/node/shipped.ts';
import { folderOf } from '../support/game.ts';

/** A copy of the built Trowel, which has not been run. */
function install() {
  const home = folderOf({ 'package.json': readFileSync(shipped('package.json')) });
  cpSync(shipped('dist/cli'), join(home, 'dist/cli'), { recursive: true });
  for (const name of ['node_modules', 'decks', 'fonts', 'templates'])
    symlinkSync(shipped(name), join(home, name), 'junction');
  const [bundle, cache] = [join(home, 'dist/cli/bundle.js'), join(home, 'dist/code-cache')];
  return {
    cache,
    entries: () => readdirSync(cache).flatMap((name) => (/^[0-9a-f]{64}/.test(name) ? join(cache, name) : [])),
    /** V8 itself checks only the length of the code. */
    renameCreator: () =>
      writeFileSync(bundle, readFileSync(bundle, 'latin1').replace('Creator:"Trowel"', 'Creator:"Shovel"')),
    build(cwd, source = 'cards.csv', nodeOptions = []) {
      const args = [...nodeOptions, join(home, 'dist/cli/main.js'), 'build', source, '--out', 'out', '--no-cache'];
      const env = { ...process.env, TROWEL_CACHE_DIR: join(cwd, 'cache') };
      const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
      expect([status, stderr.replace(/^note: .*\n/gm, '')]).toEqual([0, '']);
      return readFileSync(join(cwd, 'out', source === 'cards.csv' ? 'cards.pdf' : 'rules.pdf'), 'latin1');
    },
  };
}

const game = () => folderOf({ 'cards.csv': 'name\nFlint\n', 'rules.md': '# Rules\n\nDig.' });

test('the code cache is written once, again when more code has run, and again when it is damaged', () => {
  const [trowel, cwd] = [install(), game()];
  const pdf = trowel.build(cwd);
  const [entry] = trowel.entries();
  const first = statSync(entry);
  expect([trowel.build(cwd) === pdf, statSync(entry).ino]).toEqual([true, first.ino]);

  trowel.build(cwd, 'rules.md');
  expect(statSync(entry).size).toBeGreaterThan(first.size);

  const damaged = readFileSync(entry).fill(7, 100_000, 900_000);
  writeFileSync(entry, damaged);
  expect([trowel.build(cwd) === pdf, readFileSync(entry).equals(damaged)]).toEqual([true, false]);
  expect([trowel.entries(), existsSync(join(cwd, 'cache'))]).toEqual([[entry], false]);
});

test('the code cache of a long run, which changes V8’s flags, serves the next run', () => {
  const [trowel, cwd] = [install(), game()];
  writeFileSync(join(cwd, 'wait.cjs'), 'setTimeout(() => {}, 2500);');
  trowel.build(cwd, 'cards.csv', ['--require', './wait.cjs']);
  const files = () => trowel.entries().map((entry) => statSync(entry).ino);
  const written = files();
  trowel.build(cwd);
  expect([written.length, files()]).toEqual([1, written]);
});

test('a code cache that cannot be written changes nothing', () => {
  const [trowel, cwd] = [install(), game()];
  writeFileSync(trowel.cache, 'not a folder');
  expect(trowel.build(cwd)).toContain('(Trowel)');
});

test('the cache of other code is never run, whether it is stale or comes with a game', () => {
  const [other, trowel, cwd] = [install(), install(), game()];
  expect(other.build(cwd)).toContain('(Trowel)');
  other.renameCreator();
  expect(other.build(cwd)).toContain('(Shovel)');

  for (const folder of [join(cwd, 'cache/code-cache'), trowel.cache]) cpSync(other.cache, folder, { recursive: true });
  expect(trowel.build(cwd)).toContain('(Trowel)');
});
