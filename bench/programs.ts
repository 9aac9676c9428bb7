import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { shipped } from '../src/node/shipped.ts';
import { BENCH_FOLDER } from './decks.ts';
import type { Job } from './stopwatch.ts';

export interface Build extends Job {
  /** A PDF, or a folder of PNGs. */
  output: string;
}

export type Cache = 'warm' | 'none';

const TYPST = process.env.TYPST || 'typst';

export const THIS_TROWEL = shipped('.');

/** `home` is the folder of a built Trowel. */
export function trowel(home: string, ...words: string[]): Job {
  const main = join(home, 'dist/cli/main.js');
  if (!existsSync(main)) throw new Error(`Trowel has not been built in ${home}. Run "npm run build" there first.`);
  return { command: [process.execPath, main, ...words], env: { TROWEL_CACHE_DIR: join(BENCH_FOLDER, 'cache') } };
}

/** `pdf` names the one of its files that is compared, without ".pdf". */
export function trowelBuild(home: string, folder: string, pdf: string, cache: Cache): Build {
  const out = home === THIS_TROWEL ? 'out' : 'out-other';
  const job = trowel(home, 'build', '.', '--out', out, '--strict', ...(cache === 'none' ? ['--no-cache'] : []));
  return { ...job, cwd: folder, output: join(folder, out, `${pdf}.pdf`) };
}

export function trowelPngs(home: string, folder: string): Build {
  const out = home === THIS_TROWEL ? 'png' : 'png-other';
  const job = trowel(home, 'export', 'png', '.', '--out', out, '--strict', '--no-cache');
  return { ...job, cwd: folder, output: join(folder, out) };
}

export function typstBuild(folder: string, name: string): Build {
  return { ...typst(folder, `${name}.typ`), output: join(folder, `${name}.pdf`) };
}

export function typstPngs(folder: string): Build {
  const output = join(folder, 'png-typst');
  mkdirSync(output, { recursive: true });
  return { ...typst(folder, '--ppi', '300', 'pictures.typ', join(output, '{p}.png')), output };
}

function typst(folder: string, ...words: string[]): Job {
  if (spawnSync(TYPST, ['--version']).error) {
    throw new Error(
      'Typst was not found. Install it (from conda-forge, Homebrew or typst.app) and put it on the PATH, ' +
        'or set TYPST to its file.',
    );
  }
  const flags = ['--font-path', 'fonts', '--ignore-system-fonts', '--ignore-embedded-fonts'];
  return { command: [TYPST, 'compile', ...flags, ...words], cwd: folder };
}

/** A PDF's pages, as pdf.js counts them, or a folder's PNGs. */
export async function pagesOf({ output }: Build): Promise<number> {
  if (statSync(output).isDirectory()) return pngsIn(output).length;
  const document = await getDocument({ data: new Uint8Array(readFileSync(output)) }).promise;
  const { numPages } = document;
  await document.destroy();
  return numPages;
}

export function megabytesOf({ output }: Build): number {
  const files = statSync(output).isDirectory() ? pngsIn(output) : [output];
  return files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
}

function pngsIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.endsWith('.png') ? join(folder, name) : []));
}
