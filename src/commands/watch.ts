import { once } from 'node:events';
import { basename, dirname, resolve } from 'node:path';
import { crashOf } from '../engine/core/diagnostic.ts';
import { isInside } from '../engine/core/paths.ts';
import { sourceName } from '../engine/load/source.ts';
import { DISK } from '../node/file-system.ts';
import { realPath } from '../node/paths.ts';
import { WatchedCompiler } from '../node/watched-compiler.ts';
import { type BuildOptions, type BuildResult, buildWith } from './build/build.ts';
import { outputFolder } from './common/output.ts';

/** Builds now and after every save, until `signal` aborts. Throws a Fault when there is no such source. */
export async function watch(
  source: string,
  options: BuildOptions & { signal: AbortSignal },
  onBuild: (result: BuildResult) => void,
): Promise<void> {
  const { signal } = options;
  const watched: WatchedCompiler = new WatchedCompiler(source, {
    cwd: options.cwd,
    async onChange() {
      const result = await buildWith((how) => watched.compile(how), options).catch(
        (thrown): BuildResult => ({ ok: false, diagnostics: [crashOf(thrown)], files: [], removed: [], notes: [] }),
      );
      if (watched.watchWarning) result.diagnostics.push(watched.watchWarning);
      if (!signal.aborted) onBuild(result);
    },
    // The output may be inside the game's folder, or be that folder.
    isOwnOutput: (path) => isInside(path, out) || (dirname(path) === out && basename(path).endsWith('.pdf')),
  });
  const out = realPath(outputFolder(sourceName(DISK, watched.file), options.out, { cwd: resolve(options.cwd ?? '.') }));
  watched.refresh();
  if (!signal.aborted) await once(signal, 'abort');
  await watched.close();
}
