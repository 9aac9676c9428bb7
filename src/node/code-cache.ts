// Runs the bundle with V8's code cache, which spares compiling it again in each run. Only `scripts/bundle.ts` imports this.

import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cachedDataVersionTag, deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { cacheFolder, DiskCache } from './disk-cache.ts';
import { fileVersion, isWritable } from './file-system.ts';
import { shipped } from './shipped.ts';

export const BUNDLE = 'dist/cli/bundle.js';
/** An entry is about 4 MB, and each command has one. */
const MAX_BYTES = 60_000_000;

/** For each entry point, a function that gives its exports. */
type Loaders = Record<string, () => unknown>;
/** What the bundle evaluates to. It fills `loaders`, and adds each module that it loads with `import()` to `imported`. */
type Bundle = (loaders: Loaders, require: NodeJS.Require, file: string, imported: Set<string>) => void;

interface Entry {
  /** The modules whose code is in `cachedData`. */
  imported: Set<string>;
  cachedData: Buffer;
}

let loaded: Loaders | undefined;

/** The exports of one of the bundle's entry points, which is named by its source file. */
export function requireBundled(entryPoint: string): unknown {
  loaded ??= runBundle(entryPoint);
  return loaded[entryPoint]?.();
}

function runBundle(entryPoint: string): Loaders {
  const file = shipped(BUNDLE);
  // V8 runs a code cache unchecked. So it is kept with the code where possible, and its key has the bundle's inode and
  // change time, which the author of a game cannot know.
  const cache = new DiskCache(
    join(isWritable(shipped('dist')) ? shipped('dist') : cacheFolder(), 'code-cache'),
    MAX_BYTES,
  );
  const key = [entryPoint, fileVersion(statSync(file)), process.version, process.arch, cachedDataVersionTag()].join(
    ' ',
  );
  const stored = cache.getSync(key);
  const kept: Entry | undefined = stored && deserialize(stored);
  // The bundle is ASCII, which is read soonest as Latin-1.
  const script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData: kept?.cachedData });

  // The cache holds only the functions that have run, so it is written again by a run that loads more modules.
  const imported = new Set(script.cachedDataRejected ? [] : kept?.imported);
  const known = imported.size;
  imported.add(entryPoint);
  process.once('beforeExit', () => {
    if (imported.size === known) return;
    void cache.set(key, serialize({ imported, cachedData: script.createCachedData() } satisfies Entry));
  });
  const loaders: Loaders = {};
  (script.runInThisContext() as Bundle)(loaders, createRequire(file), file, imported);
  return loaders;
}
