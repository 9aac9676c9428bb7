import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import type { Host, ImageCodec } from '../engine/host.ts';
import { cacheFolder, DiskCache } from './disk-cache.ts';
import { DISK } from './file-system.ts';
import { savedDefaultsFile } from './settings.ts';
import { shipped } from './shipped.ts';
import { TempStore } from './temp-store.ts';

/** Twice as fast as zlib's default on a page of text, for a tenth more bytes. */
const DEFLATE_LEVEL = 3;

export function nodeHost(): Host {
  return {
    files: DISK,
    images: lazySharp(),
    cache: new DiskCache(cacheFolder()),
    tempStore: () => new TempStore(),
    deflate: (bytes) => deflateSync(bytes, { level: DEFLATE_LEVEL }),
    yield: () => setImmediate(),
    press: {
      genericProfile: async () => (await import('./icc.ts')).genericProfile(),
      openProfile: async (bytes) => (await import('./icc.ts')).openProfile(bytes),
      date: sourceDate(),
    },
    cwd: process.cwd(),
    defaultsFile: savedDefaultsFile(),
  };
}

/** The usual way to choose the date in a repeatable build. */
function sourceDate(): Date | undefined {
  const seconds = process.env.SOURCE_DATE_EPOCH ?? '';
  return /^\d{1,11}$/.test(seconds) ? new Date(1000 * Number(seconds)) : undefined;
}

/** sharp is slow to load, and a build that finds all its pictures in the cache does not need it. */
function lazySharp(): ImageCodec {
  // sharp's version is pinned, so it is known without loading sharp.
  const { version, dependencies } = JSON.parse(readFileSync(shipped('package.json'), 'utf8'));
  let loading: Promise<typeof import('./sharp-codec.ts')> | undefined;
  const codec = (): NonNullable<typeof loading> => (loading ??= import('./sharp-codec.ts'));
  return {
    version: [version, dependencies.sharp, process.versions.zlib, process.platform, process.arch].join(' '),
    concurrency: availableParallelism(),
    inspect: async (bytes, signal) => (await codec()).inspect(bytes, signal),
    decode: async (source, channels) => (await codec()).decode(source, channels),
    encode: async (source, encoding) => (await codec()).encode(source, encoding),
    decodeInks: async (bytes, crop) => (await codec()).decodeInks(bytes, crop),
  };
}
