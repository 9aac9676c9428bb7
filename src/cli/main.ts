#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { shipped } from '../node/shipped.ts';
import { addBuild } from './commands/build.ts';
import { addCalibrate } from './commands/calibrate.ts';
import { addCheck } from './commands/check.ts';
import { addEject } from './commands/eject.ts';
import { addExport } from './commands/export.ts';
import { addImport } from './commands/import.ts';
import { addList } from './commands/list.ts';
import { addNew } from './commands/new.ts';
import { addPrinted } from './commands/printed.ts';
import { addPull } from './commands/pull.ts';
import { addPreview, addStudio } from './commands/studio.ts';
import { formatCrash } from './diagnostics.ts';
import { normalizeListOptions } from './list-options.ts';
import { writeStdout } from './stdout.ts';

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;
const GETTING_STARTED_HELP = `
To begin:
  trowel studio                        make a game in your browser
  trowel build wtf                     print a finished game
  trowel build cards.csv               print your spreadsheet as cards
  trowel new my-game --from cards.csv  make it a game that you can adjust
  trowel new my-game                   start a game from a small example`;

// Each command imports its implementation only when it runs, so that --help is fast.
const program = new Command('trowel')
  .description('Turns YAML, spreadsheets, pictures and Markdown into print-and-play tabletop games.')
  .version(JSON.parse(readFileSync(shipped('package.json'), 'utf8')).version)
  .showHelpAfterError('(add --help to see what it takes)')
  .configureOutput({ writeOut: writeStdout })
  .exitOverride();

addStudio(program);
addBuild(program);
addCheck(program);
addList(program);
addPreview(program);
addExport(program);
addNew(program);
addPull(program);
addEject(program);
addImport(program);
addPrinted(program);
addCalibrate(program);

program.addHelpText('after', GETTING_STARTED_HELP);

// There is nowhere to report this.
process.stderr.on('error', () => {});

async function main(): Promise<void> {
  try {
    await program.parseAsync(normalizeListOptions(program, process.argv.slice(2)), { from: 'user' });
  } catch (thrown) {
    if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : EXIT_USAGE;
    else {
      process.stderr.write(formatCrash(thrown));
      process.exitCode = EXIT_FAILURE;
    }
  }
}

// The bundle is CommonJS, which has no top-level await.
void main();
