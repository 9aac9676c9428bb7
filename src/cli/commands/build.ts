import type { Command } from 'commander';
import type { BuildOptions, BuildResult } from '../../commands/build/build.ts';
import type { BuiltFile } from '../../commands/common/output.ts';
import { reportFault } from '../../engine/core/diagnostic.ts';
import { pluralize } from '../../engine/core/plural.ts';
import { shellWord } from '../../engine/core/quoting.ts';
import { withSignalHandler } from '../../node/signals.ts';
import { printChanges } from '../changes.ts';
import { printOutcome } from '../diagnostics.ts';
import { forceOption, withGameOptions, withPrintOptions } from '../options.ts';
import { withRowsOption } from '../rows-option.ts';
import { clearProgress, displayPath, printLine, styled, withProgress } from '../terminal.ts';

export function addBuild(program: Command): void {
  withPrintOptions(withRowsOption(withGameOptions(program.command('build'))))
    .description('make print-and-play PDFs')
    .option('--out <dir>', "the folder to write into (default out/<source's name>)")
    .addOption(forceOption())
    .option('--changed', 'only what is new or differs since "trowel printed"; lists what to throw away')
    .option('--watch', 'build again on every save, until Ctrl-C')
    .action(async (source: string, { watch, ...options }: BuildOptions & { watch?: boolean }) => {
      if (watch) return buildOnEverySave(source, options);
      const { build } = await import('../../commands/build/build.ts');
      printBuild(await withProgress((controls) => build(source, { ...options, ...controls })), source, options);
    });
}

async function buildOnEverySave(source: string, options: BuildOptions): Promise<void> {
  const { watch } = await import('../../commands/watch.ts');
  const onBuild = (result: BuildResult): void => {
    clearProgress();
    printBuild(result, source, options);
    const state = result.ok ? 'Built' : 'Not built';
    const time = new Date().toLocaleTimeString('en-GB');
    process.stderr.write(
      `${styled('dim', `${state} at ${time}. Watching: save a file to build again. Ctrl-C stops.`)}\n\n`,
    );
  };
  try {
    await withProgress((controls) => withSignalHandler(() => watch(source, { ...options, ...controls }, onBuild)));
    // Ctrl-C is the normal way to stop watching, so it is a success even if the last build failed.
    process.exitCode = 0;
  } catch (thrown) {
    reportFault(thrown, (diagnostic) => printOutcome({ ok: false, diagnostics: [diagnostic] }));
  }
}

function printBuild(result: BuildResult, source: string, { rows }: BuildOptions): void {
  printOutcome(result);
  if (result.changes?.length === 0)
    printLine(`${rows ? 'None of these rows' : 'Nothing'} has changed since "trowel printed".`);
  printChanges(result.changes ?? []);
  printFileList(result.files);
  const printed = source === '.' ? 'trowel printed' : `trowel printed ${shellWord(source)}`;
  if (result.changes?.length) printLine(`When that is done, run "${printed}" again.`);
}

export function printFileList(files: BuiltFile[]): void {
  const widest = Math.max(0, ...files.map(({ path }) => displayPath(path).length));
  for (const { path, pages, sheets } of files) {
    const paper = sheets > 0 ? `on ${pluralize(sheets, 'sheet')}` : 'for the screen';
    printLine(`${displayPath(path).padEnd(widest)}  ${pluralize(pages, 'page')} ${paper}`);
  }
}
