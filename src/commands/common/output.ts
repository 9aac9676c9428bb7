import { basename, join, resolve } from 'node:path';
import { pdf } from '../../engine/compile.ts';
import { error, Fault } from '../../engine/core/diagnostic.ts';
import type { PrintFile } from '../../engine/core/kit.ts';
import { isInside, writtenPath } from '../../engine/core/paths.ts';
import type { Run } from '../../engine/core/run.ts';
import { listNames } from '../../node/output/errors.ts';
import { type OutputFile, type OutputOptions, type Written, writeOutput } from '../../node/output/write.ts';
import { realPath } from '../../node/paths.ts';

export interface BuiltFile {
  path: string;
  pages: number;
  /** Of paper. A reading copy takes none. */
  sheets: number;
}

/** `out`, or else `name` inside the usual folder. */
export function outputFolder(name: string, out: string | undefined, { cwd }: Pick<Run, 'cwd'>): string {
  return resolve(cwd, out ?? join('out', name));
}

/** `outputFolder`, for writing. A link that the user has not named may have come with someone else's game. */
export function checkedOutputFolder(name: string, out: string | undefined, run: Pick<Run, 'cwd'>): string {
  const folder = outputFolder(name, out, run);
  if (out !== undefined || isInside(realPath(run.cwd), realPath(folder))) return folder;
  const message = `nothing was written: a symbolic link makes "${writtenPath(run.cwd, folder)}" lead outside this folder`;
  const hint = 'delete the link, or name the folder to write into with --out';
  throw new Fault(error('outside-game', message, { file: folder }, hint));
}

export interface PdfOutput extends OutputFile, Omit<BuiltFile, 'path'> {}

export function pdfOutputs(compiled: Parameters<typeof pdf>[0], pdfs: PrintFile[]): PdfOutput[] {
  return pdfs.map((file) => ({
    name: file.name,
    pages: file.pages.length,
    sheets: file.sheets,
    content: () => pdf(compiled, file),
  }));
}

export async function writePdfs(
  pdfs: PdfOutput[],
  folder: string,
  options: Omit<OutputOptions, 'isUsable'>,
): Promise<Written & { files: BuiltFile[] }> {
  const written = await writeOutput(folder, pdfs, options);
  return { ...written, files: pdfs.map(({ name, pages, sheets }) => ({ path: join(folder, name), pages, sheets })) };
}

export function removalNotes(removed: string[]): string[] {
  const names = removed.map((path) => basename(path));
  return names.length > 0 ? [`removed ${listNames(names)}, left from an earlier run and no longer made`] : [];
}

export function replacementNotes(replaced: string[]): string[] {
  const names = replaced.map((path) => basename(path));
  if (names.length === 0) return [];
  return [
    `replaced ${listNames(names)}, made earlier from another file or game; to keep both, give each its own --out`,
  ];
}
