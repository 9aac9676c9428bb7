// Lets Node import TypeScript. tsx would do, but it adds a call to name each function as it is made, which slows layout.
import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const options = { loader: 'ts', sourcefile: url, sourcemap: 'inline', sourcesContent: false };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}

/** The build of yaml that `scripts/bundle.ts` chooses. */
export function resolve(specifier, context, nextResolve) {
  const yaml = new URL('../../node_modules/yaml/browser/index.js', import.meta.url).href;
  return nextResolve(specifier === 'yaml' ? yaml : specifier, context);
}
