// Bundles the command line and the API in dist/cli. Finding, reading and compiling some 400 modules would take most of a
// small build.
//   main.js    reads the flags. It is small, so that --help is quick
//   api.js     what dist/index.js exports
//   bundle.js  the commands and the engine, which those two run with a code cache (src/node/code-cache.ts)
//   child.js   draws slow pictures in a process of its own
// Each has its own copy of the modules that it uses, so only plain data and Faults may pass between them.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { BUNDLE } from '../src/node/code-cache.ts';
import { startHarfBuzzLater } from './harfbuzz-plugin.ts';

/** Two folders below the package, which is where `shipped` expects to be. */
const FOLDER = 'dist/cli';
const API = 'src/index.ts';

/** The engine cannot use `require` to put off loading what few games need, so the bundle does it. */
const LOADED_WHEN_CALLED: Record<string, string> = {
  chardet: "export const detect = (bytes) => require('chardet').detect(bytes);",
  'bidi-js': "export default () => require('bidi-js')();",
};
const loadWhenCalled: Plugin = {
  name: 'load-when-called',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      if (!Object.hasOwn(LOADED_WHEN_CALLED, path)) return undefined;
      return kind === 'require-call' ? { external: true } : { path, namespace: 'lazy' };
    });
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ contents: LOADED_WHEN_CALLED[path] ?? '' }));
  },
};

/** iconv-lite requires its Chinese, Japanese and Korean tables only when they are used. They are half a megabyte. */
const externalEncodingTables: Plugin = {
  name: 'external-encoding-tables',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/tables\/.*\.json$/ }, ({ path, importer }) =>
      importer.includes('iconv-lite') ? { path: `iconv-lite/encodings/${path.slice(2)}`, external: true } : undefined,
    );
  },
};

/** Node takes time for every byte that it loads. Top-level names stay, and so do all of Trowel's own. */
const minifyLibraries: Plugin = {
  name: 'minify-libraries',
  setup({ onLoad }) {
    onLoad({ filter: /(node_modules.*|schema.validators)\.[cm]?js$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { minifyIdentifiers: true });
      return { contents: code };
    });
  },
};

/** Replaces each `import()` of a source file by one of a module with these contents. */
function wrapDynamicImports(contentsFor: (source: string) => string): Plugin {
  return {
    name: 'wrap-dynamic-imports',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\.ts$/ }, ({ path, kind, resolveDir }) =>
        kind === 'dynamic-import'
          ? { path: relative('.', join(resolveDir, path)).replaceAll(sep, '/'), namespace: 'dynamic' }
          : undefined,
      );
      onLoad({ filter: /./, namespace: 'dynamic' }, ({ path }) => ({ contents: contentsFor(path), resolveDir: '.' }));
    },
  };
}

const inputs: string[] = [];

/** `plugins` are extra. `wrap` may put the code inside a function. */
async function bundle(
  file: string,
  { plugins = [], ...entry }: Pick<BuildOptions, 'entryPoints' | 'stdin' | 'plugins'>,
  wrap = (code: string): string => code,
): Promise<void> {
  const { metafile, outputFiles } = await build({
    ...entry,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    // A script that comes from a code cache cannot call `import()`. `require` loads ES modules too.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    // Names are kept, so that a crash can still be read.
    minifyWhitespace: true,
    lineLimit: 200,
    // This runs a program from beside itself. sharp and heic-decode are not imported: see `loadPackage`.
    external: ['open'],
    alias: {
      // This package would otherwise read its table from a file beside itself.
      '#binary-trie': './node_modules/unicode-properties/binaryTrie.browser.js',
      // Its build for Node reads an environment variable for every token, which takes a quarter of its time.
      yaml: './node_modules/yaml/browser/index.js',
    },
    plugins: [...plugins, startHarfBuzzLater, loadWhenCalled, externalEncodingTables, minifyLibraries],
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  inputs.push(...Object.keys(metafile.inputs));
  // esbuild leaves regular expressions as they are, and one letter outside ASCII makes Node hold a file in twice the memory.
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, wrap(outputFiles.map(({ text }) => text.replace(/[\u0080-\uffff]/g, escaped)).join('')));
}

const fromBundle = (source: string): string =>
  `module.exports = require('./src/node/code-cache.ts').requireBundled('${source}');`;

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
// Node starts a CommonJS program sooner than an ES module.
writeFileSync(`${FOLDER}/package.json`, '{ "type": "commonjs" }\n');

/** The API, and the source of each command, which the command line imports only when it runs. */
const entryPoints = [API];
const commandsFromBundle = wrapDynamicImports((source) => {
  entryPoints.push(source);
  // Node's own modules load more slowly once a flag has changed, so the common ones come first.
  return `require('./src/node/code-cache.ts'); require('node:zlib'); require('./src/cli/v8-flags.ts').setV8Flags(); ${fromBundle(source)}`;
});
await bundle(`${FOLDER}/main.js`, { entryPoints: ['src/cli/main.ts'], plugins: [commandsFromBundle] });
await bundle(`${FOLDER}/api.js`, { stdin: { contents: fromBundle(API), resolveDir: '.' } });
await bundle(`${FOLDER}/child.js`, { entryPoints: ['src/node/pictures/child.ts'] });

const loaders = entryPoints.sort().map((source) => `exports['${source}'] = () => require('./${source}');`);
const noteImports = wrapDynamicImports((source) => `importedModules.add('${source}'); export * from './${source}';`);
await bundle(
  BUNDLE,
  { stdin: { contents: loaders.join('\n'), resolveDir: '.' }, plugins: [noteImports] },
  (code) => `(function (exports, require, __filename, importedModules) {${code}\n})`,
);
const names = Object.keys(await import('../src/index.ts'));
writeFileSync('dist/index.js', `import api from './cli/api.js';\nexport const { ${names.join(', ')} } = api;\n`);

// lcms-wasm looks for this beside its code. It is not a dependency, because it would bring a test runner with it.
copyFileSync('node_modules/lcms-wasm/dist/lcms.wasm', `${FOLDER}/lcms.wasm`);

const packages = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
writeFileSync(`${FOLDER}/LICENSES.txt`, [...[...packages].sort().map(noticeOf), littleCmsNotice()].join('\n\n'));

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `=== ${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
}

/** lcms.wasm is Little CMS, whose notice lcms-wasm leaves out. Both have the MIT licence. */
function littleCmsNotice(): string {
  const license = readFileSync('node_modules/lcms-wasm/LICENSE.md', 'utf8');
  return `=== Little CMS (MIT)\n\n${license.replace(/^Copyright.*/m, 'Copyright (c) Marti Maria Saguer')}`;
}
