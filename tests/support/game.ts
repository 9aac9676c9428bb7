import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { build, check } from '../../src/index.ts';
import { readPdf } from './pdf.ts';

/** A folder holding these files, removed when the test ends. A value that is not text or bytes is written as JSON. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'trowel-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const plain = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), plain ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** Builds a game made of these files. `pdf('cards')` reads back cards.pdf. */
export async function buildGame(files, { source = '.', ...options } = {}) {
  const folder = folderOf(files);
  const out = join(folder, 'out');
  const result = await build(source, { cwd: folder, out, ...options });
  const codes = result.diagnostics.map(({ code }) => code);
  return { ...result, codes, folder, out, pdf: (name, how = {}) => readPdf(join(out, `${name}.pdf`), how) };
}

/** The diagnostics of a game made of these files. */
export async function checkGame(files, { source = '.', ...options } = {}) {
  return (await check(source, { cwd: folderOf(files), ...options })).diagnostics;
}
