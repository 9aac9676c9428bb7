import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemWithName } from '../../engine/core/file-names.ts';
import { writtenPath } from '../../engine/core/paths.ts';
import { namesIn } from '../../engine/load/files.ts';
import { digestOf } from '../digest.ts';
import { DISK } from '../file-system.ts';
import { bundledFolder, isBundled, realPath } from '../paths.ts';

/** Lists pieces, not files. `print-records.ts` reads it. */
export const LAST_BUILD = '.trowel-last-build.json';
const RECORD_NAME = /^\.trowel-[a-z0-9-]+\.json$/;

export interface RecordEntry {
  /** Of what the file held. */
  digest: string;
  /** The `sourceId` of what it was made from. Trowel 1.0 did not record this. */
  source: string | undefined;
}

/** The files that one job left in a folder. */
export type OutputRecord = Map<string, RecordEntry>;

/** Each job has its own, so that two jobs can share a folder, even at once. */
export function recordName(job: string): string {
  return `.trowel-${job}.json`;
}

/**
 * Comes from the relative path, so it survives when a game is moved or renamed together with its output. It is a hash
 * because output folders get shared, and a path may hold a person's name.
 */
export function sourceId(folder: string, source: string): string {
  const path = isBundled(source)
    ? `\0${writtenPath(bundledFolder(), source)}`
    : writtenPath(realPath(folder), source).normalize('NFC');
  return digestOf(path).slice(0, 16);
}

/** A record that is missing, damaged or a link names nothing. */
export function readRecord(file: string): OutputRecord {
  try {
    if (!lstatSync(file).isFile()) return new Map();
    const { files, sources = {} } = JSON.parse(readFileSync(file, 'utf8'));
    const sourceOf = new Map(Object.entries<string>(sources));
    const entries = Object.entries<string>(files).filter(([name]) => !problemWithName(name));
    return new Map(entries.map(([name, digest]) => [name, { digest, source: sourceOf.get(name) }]));
  } catch {
    return new Map();
  }
}

/** Those of every job. */
export function readRecords(folder: string): OutputRecord[] {
  return namesIn(DISK, folder)
    .filter((name) => RECORD_NAME.test(name) && name !== LAST_BUILD)
    .map((name) => readRecord(join(folder, name)));
}

export function recordText(record: OutputRecord): string {
  const sorted = [...record].sort(([a], [b]) => (a < b ? -1 : 1));
  const column = (key: keyof RecordEntry): object =>
    Object.fromEntries(sorted.map(([name, entry]) => [name, entry[key]]));
  return `${JSON.stringify({ files: column('digest'), sources: column('source') }, undefined, 2)}\n`;
}
