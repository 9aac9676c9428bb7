import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { error, Fault, interrupted } from '../../engine/core/diagnostic.ts';
import { checkOutputNames } from '../../engine/core/file-names.ts';
import { withSignalHandler } from '../signals.ts';
import { explainWriting, listNames, OTHER_FOLDER } from './errors.ts';
import { ExistingFiles } from './existing-files.ts';
import { type OutputRecord, readRecord, recordName, recordText, sourceId } from './record.ts';
import { discardFile, moveFile, Transaction } from './safe-write.ts';
import { removeAbandonedStaging, withStaging, writeStream } from './staging.ts';

/** No run's id is this, so files that have it are never removed. */
const UNKNOWN_SOURCE = 'unknown';

export interface OutputFile {
  /** A single path segment. */
  name: string;
  content(): AsyncIterable<Uint8Array>;
}

export interface OutputOptions {
  /** What is writing, such as `build`. Each job removes only its own stale files. */
  job: string;
  /** Absent for output that no game makes. */
  source?: OutputSource | undefined;
  /** Trowel's own hidden files, by name, that must change together with the output. */
  records?: Record<string, string> | undefined;
  /** Replaces files that Trowel did not make. */
  force?: boolean | undefined;
  signal?: AbortSignal | undefined;
  /** Asked once every file is staged. False leaves the folder as it was. */
  isUsable?: (() => boolean) | undefined;
}

export interface OutputSource {
  /** The game file, or what stands in for one. */
  file: string;
  /** The files that the run read. */
  inputs: Iterable<string>;
  /** Whether to remove a file that this source once made, and has not made now. */
  isStale(name: string): boolean;
  /** Whether this source made the files in a record from Trowel 1.0, which does not say. */
  madeOldFiles(names: string[]): boolean;
}

export interface Written {
  paths: string[];
  /** The SHA-256 of each file in `paths`. */
  digests: string[];
  removed: string[];
  /** The paths of files that another source had made, and that are now this one's. */
  replaced: string[];
}

/** Stages every file, and only then moves them into `folder`: all of them, or none. */
export async function writeOutput(
  folder: string,
  files: readonly OutputFile[],
  options: OutputOptions,
): Promise<Written> {
  const names = files.map(({ name }) => name);
  checkOutputNames(names);
  const { source, force = false, signal, isUsable = () => true } = options;
  const existing = new ExistingFiles(folder, source?.inputs ?? []);

  async function stageAndCommit(staging: string): Promise<Written> {
    removeAbandonedStaging(folder);
    const written: OutputRecord = new Map();
    const id = source ? sourceId(folder, source.file) : UNKNOWN_SOURCE;
    for (const file of files) {
      signal?.throwIfAborted();
      written.set(file.name, { digest: await stage(file, staging), source: id });
    }
    if (!isUsable()) return { paths: [], digests: [], removed: [], replaced: [] };
    signal?.throwIfAborted();
    // Painting takes time, and the user may have saved a file here meanwhile.
    existing.requireReplaceable(names, force);
    const record = earlierRecord(folder, id, options);
    const stale = [...record].filter(
      ([name, entry]) => !written.has(name) && entry.source === id && source?.isStale(name),
    );
    const removable: string[] = [];
    for (const [name, { digest }] of stale)
      if (existing.isRemovable(name, digest)) removable.push(name);
      else record.delete(name);
    const replaced = names.filter((name) => {
      const earlier = record.get(name)?.source ?? UNKNOWN_SOURCE;
      return earlier !== id && earlier !== UNKNOWN_SOURCE && existsSync(join(folder, name));
    });
    const removed = commit(folder, staging, { names, removable, record: new Map([...record, ...written]) }, options);
    const pathOf = (name: string): string => join(folder, name);
    const digests = [...written.values()].map(({ digest }) => digest);
    return { paths: names.map(pathOf), digests, removed: removed.map(pathOf), replaced: replaced.map(pathOf) };
  }

  try {
    existing.requireReplaceable(names, force);
    return await withSignalHandler(() => withStaging(folder, stageAndCommit, signal));
  } catch (thrown) {
    if (signal?.aborted) throw interrupted();
    throw explainWriting(thrown, { path: folder, name: 'in the output folder', alternative: OTHER_FOLDER });
  }
}

/** Gives the file's digest. */
async function stage(file: OutputFile, staging: string): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file.content()) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await writeStream(join(staging, file.name), hashed());
  return hash.digest('hex');
}

/** The job's record, with a source for every file. */
function earlierRecord(folder: string, id: string, { job, source }: OutputOptions): OutputRecord {
  const record = readRecord(join(folder, recordName(job)));
  const old = [...record].filter(([, entry]) => entry.source === undefined);
  const isOwn = old.length > 0 && source?.madeOldFiles(old.map(([name]) => name));
  for (const [, entry] of old) entry.source = isOwn ? id : UNKNOWN_SOURCE;
  return record;
}

/** Gives the names that were removed. */
function commit(
  folder: string,
  staging: string,
  { names, removable, record }: { names: string[]; removable: string[]; record: OutputRecord },
  { job, records = {} }: OutputOptions,
): string[] {
  const transaction = new Transaction(folder, staging);
  // If the process is killed half way, this second record shows the next run that the new files are Trowel's too.
  const pending = recordName(`${job}-pending`);
  let removed: string[];
  try {
    writeFileSync(join(staging, pending), recordText(record));
    moveFile(join(staging, pending), join(folder, pending));
    // First, because where letter case does not count, removing `Cards.pdf` afterwards would remove the new `cards.pdf`.
    removed = removable.filter((name) => transaction.remove(name));
    for (const name of removed) record.delete(name);
    const texts = Object.entries({ ...records, [recordName(job)]: recordText(record) });
    for (const [name, text] of texts) writeFileSync(join(staging, name), text);
    for (const name of [...names, ...texts.map(([name]) => name)]) transaction.replace(name);
  } catch (thrown) {
    const failed = transaction.undo();
    if (failed.length > 0) throw notRestored(folder, failed);
    discardFile(join(folder, pending));
    throw thrown;
  }
  discardFile(join(folder, pending));
  return removed;
}

function notRestored(folder: string, names: string[]): Fault {
  const message = `the files here are from two different runs: writing failed, and ${listNames(names)} could not be put back`;
  const hint = 'close any program that has these files open, and try again';
  return new Fault(error('cannot-write', message, { file: folder }, hint));
}
