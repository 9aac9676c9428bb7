import { type Build, buildFiles } from '../../engine/build-files.ts';
import { type Compilation, type CompileOptions, compile, type LaidOut, verifyPictures } from '../../engine/compile.ts';
import type { Options } from '../../engine/core/options.ts';
import { type Outcome, Run } from '../../engine/core/run.ts';
import { type Game, notesOf } from '../../engine/load/game.ts';
import { builtOf } from '../../engine/reprint/built.ts';
import type { Change } from '../../engine/reprint/changes.ts';
import type { Inventory } from '../../engine/reprint/inventory.ts';
import { nodeHost } from '../../node/host.ts';
import { printedFile, readPrinted } from '../../node/print-records.ts';
import { type BuiltFile, pdfOutputs, removalNotes, replacementNotes } from '../common/output.ts';
import { BuildCache, type CachedBuild } from './cache.ts';
import { type BuildOutput, type WrittenBuild, writeBuild } from './output.ts';

export interface BuildOptions extends Options {
  /** The folder to write into. By default `out/<source's name>`. */
  out?: string | undefined;
  /** Replaces files there that Trowel did not make. A file that the run reads is never replaced. */
  force?: boolean | undefined;
  /** Only what is new, differs or needs more copies since `printed`, as `<component>-changed.pdf`. */
  changed?: boolean | undefined;
}

export interface BuildResult extends Outcome {
  files: BuiltFile[];
  /** The paths of earlier output that the game no longer makes, which the run deleted. */
  removed: string[];
  /** What Trowel chose that a person may want to know, such as which sheet of a workbook it read. */
  notes: string[];
  /** With `changed`: what to print and what to throw away. Empty when nothing has changed. */
  changes?: Change[] | undefined;
}

/** Writes a game's print-and-play PDFs. After a fault it writes nothing, and earlier output stays as it was. */
export async function build(source = '.', options: BuildOptions = {}): Promise<BuildResult> {
  const host = nodeHost();
  const cache = BuildCache.open(host, source, options);
  const cached = await cache?.get();
  if (cached) return writeAgain(cached, new Run(host, options), options);
  return buildWith((how) => compile(cache?.host ?? host, source, how), options, cache);
}

export async function buildWith(
  compileGame: (options: CompileOptions) => Promise<Compilation>,
  options: BuildOptions,
  cache?: BuildCache,
): Promise<BuildResult> {
  const { compiled, build } = await buildFiles(
    compileGame,
    { ...options, prefetchPictures: true },
    options.changed ? watchedRecord : undefined,
  );
  const { run } = compiled;
  const notes = [...notesOf(compiled.game?.components), ...(build?.notes ?? [])];
  const output = build && (await run.attempt(() => outputOf(build, options)));
  const written = output && (await run.attempt(() => writeBuild(output, run, options)));
  if (!build || !output || !written) return resultOf(run.outcome, notes, undefined);
  if (isRepeatable(build.compiled)) await cache?.set({ output, notes, diagnostics: run.diagnostics }, written);
  return resultOf(run.outcome, notes, written, build.changes);
}

function watchedRecord(game: Game, { cwd }: Run): Inventory {
  game.files.dependencies.add(printedFile(game.file, cwd));
  return readPrinted(game.file, cwd);
}

/** Undefined if nothing may be written. */
async function outputOf(build: Build, options: BuildOptions): Promise<BuildOutput | undefined> {
  const { compiled, job, pdfs } = build;
  const { run, game, dependencies } = compiled;
  const inventory = await build.inventory();
  if (options.strict) await verifyPictures(compiled, pdfs);
  if (!run.ok) return undefined;
  return {
    game: { name: game.name, file: game.file },
    // A whole build's backs may be for the sheets of an earlier `--sides fronts`, so it leaves those files alone. A reprint
    // replaces the last one, whatever its sides.
    job: job === 'build' && game.print.sides === 'backs' ? 'build-backs' : job,
    dependencies,
    built: builtOf(game, inventory, options.only === undefined && !options.rows),
    pdfs: pdfOutputs(compiled, pdfs),
  };
}

/** Fonts may be installed later, and a picture may have failed only because the computer was short of memory. */
function isRepeatable({ run, assets }: LaidOut): boolean {
  return run.ok && !assets.pictures.usesSystemFonts && !run.diagnostics.some(({ code }) => code === 'bad-picture');
}

async function writeAgain(
  { output, notes, diagnostics }: CachedBuild,
  run: Run,
  options: BuildOptions,
): Promise<BuildResult> {
  for (const { name, pages } of output.pdfs) options.onProgress?.({ task: name, done: pages, total: pages });
  const written = await run.attempt(() => writeBuild(output, run, options));
  return resultOf({ ok: run.ok, diagnostics: [...diagnostics, ...run.diagnostics] }, notes, written);
}

function resultOf(
  outcome: Outcome,
  notes: string[],
  written: WrittenBuild | undefined,
  changes?: Change[],
): BuildResult {
  const { files = [], removed = [], replaced = [] } = written ?? {};
  const allNotes = [...notes, ...removalNotes(removed), ...replacementNotes(replaced)];
  return { ...outcome, files, removed, ...(changes && { changes }), notes: allNotes };
}
