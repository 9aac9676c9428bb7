import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { build } from '../../src/index.ts';
import { pictureOf } from '../compiler/game.ts';
import { ended, startTrowel, trowel } from '../support/cli.ts';
import { folderOf } from '../support/game.ts';
import { beforeRename, GAME, snapshot, withFileSystem } from './support.ts';

const isWindows = process.platform === 'win32';
const BUILD = ['build', '--out', 'kit'];
const LETTER = [...BUILD, '--paper', 'letter'];
const PATIENCE = { timeout: 120_000, interval: 5 };
const NO_HARD_LINKS = "fs.linkSync = () => { throw refusal('EPERM'); }";
const stagingIn = (cwd) => readdirSync(join(cwd, 'kit')).filter((name) => name.startsWith('.trowel-staging-'));

async function builtGame() {
  const cwd = folderOf(GAME);
  await build('.', { cwd, out: 'kit' });
  return { cwd, before: snapshot(join(cwd, 'kit')), now: () => snapshot(join(cwd, 'kit')) };
}

describe('a rename that fails', () => {
  test('for a moment is tried again', async () => {
    const { cwd, before, now } = await builtGame();
    const env = withFileSystem(beforeRename("if (to.endsWith('coins.pdf') && count++ < 2) throw refusal('EBUSY')"));
    expect((await trowel(LETTER, { cwd, env })).status).toBe(0);
    expect(now()['coins.pdf']).not.toBe(before['coins.pdf']);
  });

  test.each([
    ['print-and-play.pdf', ''],
    ['print-and-play.pdf', NO_HARD_LINKS],
    ['.trowel-build.json', ''],
  ])('for good, at %s, puts back all the earlier files (%s)', async (name, disk) => {
    const { cwd, before, now } = await builtGame();
    const lock = beforeRename(
      `if ([from, to].some((path) => path.endsWith(join('kit', '${name}')))) throw refusal('EPERM')`,
    );
    const env = withFileSystem(`import { join } from 'node:path'; ${lock}; ${disk}`);
    const swap = ['--set', 'components.coins=null', '--set', 'components.gems={ type: tokens, data: [{ name: A }] }'];
    const { status, stderr } = await trowel([...LETTER, ...swap], { cwd, env });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`"${name}" cannot be replaced`)]);
    expect(now()).toEqual(before);
  });

  test('and cannot be undone is reported, and the next build needs no --force', async () => {
    const { cwd, before, now } = await builtGame();
    const env = withFileSystem(beforeRename("if (to.endsWith('.pdf') && count++ > 0) throw refusal('EIO')"));
    expect((await trowel(LETTER, { cwd, env })).stderr).toContain('"cards.pdf" could not be put back');
    await trowel(BUILD, { cwd });
    expect(now()).toEqual(before);
  });

  test("for an import's table keeps the pictures, and the next import uses them", async () => {
    const cwd = folderOf({ ...GAME, 'photos/bead.png': await pictureOf('png', 1) });
    const line = ['import', 'photos', 'photos', '--into', '.'];
    const env = withFileSystem(beforeRename("if (to.endsWith('.csv')) throw refusal('EBUSY')"));
    expect(await trowel(line, { cwd, env })).toMatchObject({ status: 1, stderr: expect.stringContaining('are kept') });
    expect(readdirSync(join(cwd, 'imported'))).toEqual(['bead.png']);
    expect((await trowel(line, { cwd })).status).toBe(0);
    expect(readdirSync(join(cwd, 'imported'))).toEqual(['bead.png']);
    expect(readFileSync(join(cwd, 'cards.csv'), 'utf8')).toContain('imported/bead.png');
  });
});

test('rows go to the table where the two kinds of realpath disagree, as on a mapped drive', async () => {
  const cwd = folderOf({ ...GAME, 'photos/bead.png': await pictureOf('png', 1) });
  const env = withFileSystem(`const { realpathSync } = fs;
    const mapped = (path, ...rest) => /trowel-test-.*(csv|imported)$/.test(path) ? '/Z' + path : realpathSync(path, ...rest);
    fs.realpathSync = Object.assign(mapped, { native: realpathSync.native })`);
  await trowel(['import', 'photos', 'photos', '--into', '.'], { cwd, env });
  expect(readFileSync(join(cwd, 'cards.csv'), 'utf8')).toContain('imported/bead.png');
});

describe('staging folders', () => {
  test('of a run that was killed among its renames are cleared by the next, which needs no --force', async () => {
    const { cwd, before, now } = await builtGame();
    const env = withFileSystem(beforeRename("if (to.endsWith('coins.pdf')) process.kill(process.pid, 'SIGKILL')"));
    await trowel(LETTER, { cwd, env });
    expect(stagingIn(cwd)).toHaveLength(1);
    expect(now()['cards.pdf']).not.toBe(before['cards.pdf']);
    await trowel(BUILD, { cwd });
    expect(now()).toEqual(before);
  });

  test('of a run that is still going stay, however old', async () => {
    const { cwd } = await builtGame();
    const env = withFileSystem('fs.createWriteStream = () => { fs.readSync(0, Buffer.alloc(1)); process.exit(); }');
    const child = startTrowel(LETTER, { cwd, env });
    onTestFinished(() => void child.kill('SIGKILL'));
    await expect.poll(() => stagingIn(cwd), PATIENCE).toHaveLength(1);
    utimesSync(join(cwd, 'kit', stagingIn(cwd)[0]), 0, 0);
    expect((await trowel(BUILD, { cwd })).status).toBe(0);
    expect(stagingIn(cwd)).toHaveLength(1);
  });

  test('of another computer, or of Trowel 1.0, are cleared once they are old', async () => {
    const { cwd } = await builtGame();
    const [recent, ...old] = ['00000000-999999-recent', '00000000-1-oldOne', 'oldTwo'].map(
      (end) => `.trowel-staging-${end}`,
    );
    for (const name of [recent, ...old]) mkdirSync(join(cwd, 'kit', name));
    for (const name of old) utimesSync(join(cwd, 'kit', name), 0, 0);
    await trowel(BUILD, { cwd });
    expect(stagingIn(cwd)).toEqual([recent]);
  });
});

describe.skipIf(isWindows)('one Ctrl-C', () => {
  async function interrupt(args, script) {
    const { cwd, before, now } = await builtGame();
    const child = startTrowel(args, { cwd, env: withFileSystem(script) });
    onTestFinished(() => void child.kill('SIGKILL'));
    const result = ended(child);
    await expect.poll(() => existsSync(join(cwd, 'stuck')), PATIENCE).toBe(true);
    child.kill('SIGINT');
    await result;
    expect(child.signalCode).toBe('SIGINT');
    expect(now()).toEqual(before);
  }

  test.each([LETTER.join(' '), 'build --out kit --watch', 'check', 'export png --out kit', 'preview --port 0'])(
    'ends "%s" in an endless synchronous loop',
    (line) =>
      interrupt(
        line.split(' '),
        `const { openSync } = fs;
        let isLoaded = false;
        fs.openSync = (file, ...rest) => {
          isLoaded ||= String(file).endsWith('cards.csv');
          if (!isLoaded || !String(file).endsWith('.ttf')) return openSync(file, ...rest);
          fs.writeFileSync('stuck', '');
          for (;;);
        }`,
      ),
  );

  test('ends a build whose threads are busy in native code, and leaves no staging folder', () =>
    interrupt(
      LETTER,
      `import { pbkdf2 } from 'node:crypto';
      const { createWriteStream } = fs;
      fs.createWriteStream = (...all) => {
        for (let thread = 0; thread < 4; thread++) pbkdf2('a', 'b', 2 ** 31 - 1, 64, 'sha512', () => {});
        fs.writeFileSync('stuck', '');
        return createWriteStream(...all);
      }`,
    ));
});

describe.skipIf(process.platform !== 'linux')('stdout', () => {
  const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

  function shell(line) {
    const cwd = folderOf({});
    writeFileSync(join(cwd, 'cards.csv'), `name\n${Array.from({ length: 3000 }, (_, at) => `Card ${at}\n`).join('')}`);
    const script = `set -o pipefail; trowel() { "$NODE" "$MAIN" "$@"; }; ${line}`;
    return spawnSync('bash', ['-c', script], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, NODE: process.execPath, MAIN },
    });
  }

  test.each([
    'trowel list --json cards.csv > /dev/full',
    'trowel list cards.csv > /dev/full',
    'trowel --help > /dev/full',
    'ulimit -f 1; trowel list --json cards.csv > cut-short.json',
  ])('that fails gives status 1 and one message: %s', (line) => {
    const { status, stderr } = shell(line);
    expect([status, stderr.match(/cannot write to standard output/g)?.length]).toEqual([1, 1]);
  });

  test('that is closed early is no failure', () => {
    expect(shell('trowel list --json cards.csv | head -1')).toMatchObject({ status: 0, stdout: '{\n', stderr: '' });
  });
});
