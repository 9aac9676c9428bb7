import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { ByteStore } from '../engine/host.ts';
import { digestOf } from './digest.ts';
import { removeAbandonedStaging, withStaging } from './output/staging.ts';

const MAX_BYTES = 500_000_000;
/** Pruning lists the whole folder, so it clears this share of the limit and waits until as much is written again. */
const HEADROOM = 0.1;
/** Holds how many bytes may be written before the next pruning. Runs at the same moment may miscount, which the next pruning corrects. */
const ROOM_FILE = 'room.trowel';
const CHECKSUM_BYTES = 32;
/** The folder may be one that the user chose, so nothing else in it is ever removed. */
const ENTRY_NAME = /^[0-9a-f]{64}\.trowel(-[0-9a-f]+)?$/;

export function cacheFolder(): string {
  return process.env.TROWEL_CACHE_DIR || envPaths('trowel', { suffix: '' }).cache;
}

/** Results kept between runs. It only ever saves time: whatever goes wrong with it counts as a miss. */
export class DiskCache implements ByteStore {
  readonly #folder: string;
  readonly #maxBytes: number;

  constructor(folder: string, maxBytes: number = MAX_BYTES) {
    this.#folder = folder;
    this.#maxBytes = maxBytes;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    return this.getSync(key);
  }

  getSync(key: string): Buffer | undefined {
    const file = this.#fileOf(key);
    const entry = attempt(() => readFileSync(file));
    if (!entry) return undefined;
    const content = entry.subarray(CHECKSUM_BYTES);
    if (!checksumOf(key, content).equals(entry.subarray(0, CHECKSUM_BYTES))) return undefined;
    attempt(() => utimesSync(file, new Date(), new Date()));
    return content;
  }

  async set(key: string, content: Uint8Array): Promise<boolean> {
    const file = this.#fileOf(key);
    const bytes = CHECKSUM_BYTES + content.length;
    if (bytes > this.#maxBytes) return false;
    try {
      this.#reserve(bytes);
      // An entry that a power cut damages fails its checksum, so there is no need to wait for the disk.
      await withStaging(this.#folder, async (staging) => {
        await writeFile(join(staging, 'entry'), [checksumOf(key, content), content]);
        await rename(join(staging, 'entry'), file);
      });
      return true;
    } catch {
      return false;
    }
  }

  #fileOf(key: string): string {
    return join(this.#folder, `${digestOf(key)}.trowel`);
  }

  #reserve(bytes: number): void {
    const file = join(this.#folder, ROOM_FILE);
    let room = Number(attempt(() => readFileSync(file, 'utf8')));
    const headroom = this.#maxBytes * HEADROOM;
    if (!(bytes <= room && room <= headroom)) {
      room = Math.max(bytes, headroom);
      this.#makeRoom(room);
    }
    writeFileSync(file, String(room - bytes));
  }

  /** Removes the entries that have gone unused for longest. */
  #makeRoom(bytes: number): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const newestFirst = readdirSync(this.#folder)
      .filter((name) => ENTRY_NAME.test(name))
      .flatMap((name) => {
        const file = join(this.#folder, name);
        const stats = statSync(file, { throwIfNoEntry: false });
        return stats ? [{ file, size: stats.size, used: stats.mtimeMs }] : [];
      })
      .sort((a, b) => b.used - a.used);
    let held = 0;
    for (const { file, size } of newestFirst) {
      held += size;
      if (held + bytes > this.#maxBytes) attempt(() => rmSync(file));
    }
    removeAbandonedStaging(this.#folder);
  }
}

function checksumOf(key: string, content: Uint8Array): Buffer {
  return createHash('sha256').update(key).update(content).digest();
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
