import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { error, Fault } from '../engine/core/diagnostic.ts';
import { shellWord } from '../engine/core/quoting.ts';
import { sourceName } from '../engine/load/source.ts';
import { type Built, builtFrom, builtText } from '../engine/reprint/built.ts';
import type { Inventory } from '../engine/reprint/inventory.ts';
import { printedFileOf, readRecord, recordText } from '../engine/reprint/records.ts';
import { DISK, isWritable } from './file-system.ts';
import { LAST_BUILD } from './output/record.ts';
import { replaceFile } from './output/safe-write.ts';
import { isBundled, realPath } from './paths.ts';

export function printedFile(gameFile: string, cwd: string): string {
  return printedFileOf(DISK, gameFile, cwd, isWritable(dirname(gameFile)));
}

export function readPrinted(gameFile: string, cwd: string): Inventory {
  const file = printedFile(gameFile, cwd);
  const inventory = readInventory(file);
  if (inventory) return inventory;
  const message = `nothing has been recorded as printed: there is no "${basename(file)}"`;
  const hint = (source: string): string => `build without --changed, print, then run "trowel printed${source}"`;
  const bareHint = hint(` ${shellWord(relative(cwd, gameFile) || '.')}`);
  throw new Fault({ ...error('not-printed', message, undefined, hint('')), bareHint });
}

export function readInventory(file: string): Inventory | undefined {
  return readRecord(DISK, file, 'restore it from a copy, or delete it, build, and run "trowel printed" again')
    ?.inventory;
}

export function writeInventory(file: string, inventory: Inventory): Promise<void> {
  return replaceFile(file, recordText({}, inventory));
}

/** What to keep in `LAST_BUILD`. */
export function lastBuildText(folder: string, gameFile: string, built: Built): string {
  return builtText(built, { game: gameFrom(folder, gameFile) });
}

export function wasLastBuilt(folder: string, gameFile: string): boolean {
  try {
    readLastBuild(folder, gameFile);
    return true;
  } catch {
    return false;
  }
}

export function readLastBuild(folder: string, gameFile: string): Built {
  const record = readRecord(DISK, join(folder, LAST_BUILD), 'build again');
  if (record && record.header.game === gameFrom(folder, gameFile)) return builtFrom(record);
  const message = record ? 'the last build in this folder was of another game' : 'there has been no build to record';
  const hint = 'run "trowel build" first, or give --out the folder that it was built into';
  throw new Fault(error('no-build', message, { file: folder }, hint));
}

/** Never an absolute path: output folders get shared. */
function gameFrom(folder: string, gameFile: string): string {
  const path = relative(realPath(folder), gameFile);
  return isBundled(gameFile) || isAbsolute(path) ? sourceName(DISK, gameFile) : path.replaceAll(sep, '/');
}
