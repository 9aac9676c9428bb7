// Bundles code for a browser as one classic script, which runs from a blob and makes no request.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { DISK } from '../src/node/file-system.ts';
import { startHarfBuzzLater } from './harfbuzz-plugin.ts';

const IN_PACKAGE = /[\\/]node_modules[\\/]/;

/**
 * iconv-lite gets `buffer` and `string_decoder` from npm packages of the same names, and esbuild would give those to
 * Trowel's own code too, without a word.
 */
const refuseBuiltIns: Plugin = {
  name: 'refuse-built-ins',
  setup({ onResolve }) {
    onResolve({ filter: /^[^./]/ }, ({ path, importer }) =>
      isBuiltin(path) && !IN_PACKAGE.test(importer)
        ? { errors: [{ text: `"${path}" is built into Node, so a browser does not have it` }] }
        : undefined,
    );
  },
};

/** path-unified takes anything without a `window` for Node. A global `process` would mislead the other packages. */
const processForPaths: Plugin = {
  name: 'process-for-paths',
  setup({ onLoad }) {
    onLoad({ filter: /path-unified[\\/]src[\\/](path|isWindows)\.js$/ }, ({ path }) => ({
      contents: `const process = { platform: 'browser', cwd: () => '/' };${readFileSync(path, 'utf8')}`,
    }));
  },
};

/** What any code that uses the engine needs, to be bundled for a browser. */
export const BROWSER_BUILD = {
  absWorkingDir: dirname(DISK.shipped('package.json')),
  bundle: true,
  write: false,
  format: 'iife',
  platform: 'browser',
  target: 'es2023',
  // A classic script has no `import.meta`. Packages make addresses from it, but are given their files and fetch none.
  define: { 'import.meta.url': '"file:///"' },
  plugins: [refuseBuiltIns, startHarfBuzzLater, processForPaths],
  logLevel: 'silent',
} satisfies BuildOptions;

export interface Bundle {
  script: string;
  /** Empty unless the code imports style sheets. */
  style: string;
  /** The files that went into it. */
  inputs: string[];
}

export async function bundleForBrowser(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { outputFiles, metafile, warnings } = await build({
    ...BROWSER_BUILD,
    entryPoints: [entry],
    outdir: 'unwritten',
    loader: { '.woff2': 'dataurl', '.svg': 'dataurl' },
    minify: true,
    ...options,
    write: false,
    metafile: true,
  });
  if (warnings.length > 0)
    throw new Error(warnings.map(({ text, location }) => `${location?.file}: ${text}`).join('\n'));
  const textOf = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  return { script: textOf('.js'), style: textOf('.css'), inputs: Object.keys(metafile.inputs) };
}

/** The notices of the packages that these files are in, which must go with every copy. */
export function licensesOf(files: string[]): string {
  const packages = files.flatMap((file) => /^(?!\(disabled\)).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(packages)].sort().map(noticeOf).join('\n\n');
}

function noticeOf(packageFolder: string): string {
  const folder = DISK.shipped(packageFolder);
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // Some keep a second licence further down, for the C library or the fonts that they hold.
  const texts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^licen[cs]e/i.test(basename(path)) && !path.includes('node_modules'))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => readFileSync(join(folder, path), 'utf8'));
  return [`=== ${name} ${version} (${license})`, ...texts].join('\n\n');
}
