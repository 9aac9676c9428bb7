import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler } from '../src/engine/compiler.ts';
import { nodeHost } from '../src/node/host.ts';

/**
 * How long one live Compiler takes after each of some edits, from reading the files to having every sheet ready to
 * paint. Each edit adds a letter to a different match of `cells` in the table.
 */
export async function recompileSeconds(folder: string, table: string, cells: RegExp, edits: number): Promise<number[]> {
  const compiler = new Compiler(nodeHost(), folder);
  const compile = async (): Promise<number> => {
    const start = performance.now();
    const { run } = await compiler.compile({ cache: false, defaults: false });
    if (!run.ok) throw new Error(`${folder} has errors: ${run.diagnostics[0]?.message}`);
    return (performance.now() - start) / 1000;
  };
  await compile();

  const file = join(folder, table);
  const original = readFileSync(file, 'utf8');
  const seconds: number[] = [];
  try {
    for (let edit = 1; edit <= edits; edit++) {
      const text = readFileSync(file, 'utf8');
      const cell = [...text.matchAll(cells)][edit];
      if (!cell) throw new Error(`${table} has too few cells to edit.`);
      const end = cell.index + cell[0].length;
      writeFileSync(file, `${text.slice(0, end)}s${text.slice(end)}`);
      seconds.push(await compile());
    }
  } finally {
    writeFileSync(file, original);
  }
  return seconds;
}
