import type { Run } from '../../engine/core/run.ts';
import type { Built } from '../../engine/reprint/built.ts';
import { rememberFolder } from '../../node/last-build.ts';
import { LAST_BUILD } from '../../node/output/record.ts';
import { lastBuildText, wasLastBuilt } from '../../node/print-records.ts';
import { checkedOutputFolder, type PdfOutput, writePdfs } from '../common/output.ts';

/** All that writing a build needs. Except for the PDFs' content, it is plain data. */
export interface BuildOutput {
  game: { name: string; file: string };
  job: string;
  /** The paths that were read or looked for. */
  dependencies: ReadonlySet<string>;
  built: Built;
  pdfs: PdfOutput[];
}

export type WrittenBuild = Awaited<ReturnType<typeof writePdfs>>;

export async function writeBuild(
  { game, job, dependencies, built, pdfs }: BuildOutput,
  run: Run,
  { out, force }: { out?: string | undefined; force?: boolean | undefined },
): Promise<WrittenBuild> {
  const folder = checkedOutputFolder(game.name, out, run);
  const written = await writePdfs(pdfs, folder, {
    job,
    source: {
      file: game.file,
      inputs: dependencies,
      isStale: () => run.options.only === undefined,
      madeOldFiles: () => wasLastBuilt(folder, game.file),
    },
    records: { [LAST_BUILD]: lastBuildText(folder, game.file, built) },
    force,
    signal: run.options.signal,
  });
  await rememberFolder(folder, game.file, run);
  return written;
}
