import { basename, dirname, join } from 'node:path';
import { digestOf } from '../../node/digest.ts';
import { readRecord, recordName, recordText } from '../../node/output/record.ts';
import { writeOutput } from '../../node/output/write.ts';

// A record beside each downloaded table has its digest, which shows whether it has been edited since.

const JOB = 'pull';
export const PULL_RECORD = recordName(JOB);

export function isAsPulled(file: string, bytes: Uint8Array): boolean {
  return readRecord(join(dirname(file), PULL_RECORD)).get(basename(file))?.digest === digestOf(bytes);
}

/** Replaces the file and updates its record: both, or neither. */
export async function savePulled(file: string, bytes: Uint8Array, signal: AbortSignal | undefined): Promise<void> {
  async function* content(): AsyncGenerator<Uint8Array> {
    yield bytes;
  }
  await writeOutput(dirname(file), [{ name: basename(file), content }], { job: JOB, force: true, signal });
}

/** The record of a new game's first download. */
export function firstPullRecord(name: string, bytes: Uint8Array): string {
  return recordText(new Map([[name, { digest: digestOf(bytes), source: undefined }]]));
}
