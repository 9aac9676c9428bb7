import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import type { FileSystem } from '../engine/host.ts';
import { shipped } from './shipped.ts';

/** FAT, as on memory sticks, keeps times to two seconds. */
const COARSEST_TICK_MS = 3000;

export const DISK: FileSystem = {
  stat(path) {
    const stats = statsOf(path);
    if (!stats) return undefined;
    const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
    return { kind, size: stats.size, version: settledVersion(stats) };
  },
  realPath(path) {
    try {
      return realpathSync.native(path);
    } catch {
      return undefined;
    }
  },
  read(file) {
    // Without O_NONBLOCK, opening a named pipe waits for ever.
    const descriptor = openSync(file, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    try {
      return readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  },
  list: (folder) => readdirSync(folder),
  shipped,
  packaged: (path) => createRequire(import.meta.url).resolve(path),
};

/** Undefined for a path that is not there, or may not be looked at. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Changes whenever the file is written to, even by a program that puts its date back. */
export function fileVersion({ dev, ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [dev, ino, size, mtimeMs, ctimeMs].join(' ');
}

/** Undefined for a file so new that it could be saved again within one tick of the disk's clock. */
function settledVersion(stats: Stats): string | undefined {
  return Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > COARSEST_TICK_MS ? fileVersion(stats) : undefined;
}

export function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
