import { type Build, buildFiles } from '../../../engine/build-files.ts';
import type { Compilation, CompileOptions } from '../../../engine/compile.ts';
import { error, Fault } from '../../../engine/core/diagnostic.ts';
import { builtOf, builtText } from '../../../engine/reprint/built.ts';
import type { Inventory } from '../../../engine/reprint/inventory.ts';
import type { Session } from '../session.ts';
import { compilerFor, optionsOf, type PrintJob } from './job.ts';
import { readOnPaper } from './record.ts';

/** The PDFs that `trowel build` would write for a job, not yet painted. */
export function buildJob(
  session: Session,
  job: PrintJob,
  more: CompileOptions = {},
): Promise<{ compiled: Compilation; build: Build | undefined }> {
  const { game } = session;
  const readPrinted = (): Inventory => {
    const onPaper = readOnPaper(session);
    if (!onPaper) throw new Fault(error('not-printed', 'nothing has been recorded as printed'));
    return onPaper;
  };
  return buildFiles(
    compilerFor(game, job),
    { ...optionsOf(game, job), ...more },
    job.changed ? readPrinted : undefined,
  );
}

/** What `recordPrinted` takes once the build, or some components of it, are on paper. */
export async function receiptOf({ compiled: { game, run }, inventory }: Build, components?: string[]): Promise<string> {
  const held = [...(await inventory())].filter(([name]) => components?.includes(name) ?? true);
  const isWhole = components === undefined && run.options.only === undefined && run.options.rows === undefined;
  return builtText(builtOf(game, new Map(held), isWhole));
}
