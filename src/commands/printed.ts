import { type Outcome, Run } from '../engine/core/run.ts';
import { locateSource, sourceName } from '../engine/load/source.ts';
import { afterPrinting, type Built } from '../engine/reprint/built.ts';
import { DISK } from '../node/file-system.ts';
import { nodeHost } from '../node/host.ts';
import { lastBuiltFolder } from '../node/last-build.ts';
import { printedFile, readInventory, readLastBuild, writeInventory } from '../node/print-records.ts';
import type { BuildOptions } from './build/build.ts';
import { outputFolder } from './common/output.ts';

export interface PrintedResult extends Outcome {
  /** The record. */
  file?: string | undefined;
  /** Where the build is. */
  folder?: string | undefined;
  /** How many copies of each component's pieces the build had, and after `--rows`, their names. */
  recorded: { component: string; count: number; rows?: string[] }[];
}

/** Records the last build as being on paper. The game itself is not read: it may have been edited since. */
export async function printed(source = '.', options: Pick<BuildOptions, 'out' | 'cwd'> = {}): Promise<PrintedResult> {
  const run = new Run(nodeHost(), options);
  const result = await run.attempt(async () => {
    const gameFile = locateSource(DISK, source, run.cwd);
    const usual = outputFolder(sourceName(DISK, gameFile), options.out, run);
    const folder = options.out === undefined ? await lastBuiltFolder(usual, gameFile, run) : usual;
    const lastBuild = readLastBuild(folder, gameFile);
    const file = printedFile(gameFile, run.cwd);
    await writeInventory(file, afterPrinting(readInventory(file), lastBuild));
    return { file, folder, recorded: countsIn(lastBuild) };
  });
  return { ...run.outcome, recorded: [], ...result };
}

function countsIn({ inventory, rows }: Built): PrintedResult['recorded'] {
  return [...inventory].map(([component, { pieces }]) => {
    const ids = rows.get(component);
    const count = pieces.reduce((sum, piece) => sum + (!ids || ids.has(piece.id) ? piece.count : 0), 0);
    return { component, count, ...(ids && { rows: pieces.filter(({ id }) => ids.has(id)).map(({ name }) => name) }) };
  });
}
