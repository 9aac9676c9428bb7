import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

const AT_ONCE = 'init(await createHarfBuzz());';
const LATER = `let started;
export function start(readWasm) {
  return (started ??= createHarfBuzz({ wasmBinary: readWasm() }).then(init));
}`;

/**
 * harfbuzzjs loads its WebAssembly in a top-level await, which neither a classic script nor CommonJS can do. So in a
 * bundle it gets a `start` function, for `src/engine/assets/fonts/harfbuzz.ts` to call.
 */
export const startHarfBuzzLater: Plugin = {
  name: 'start-harfbuzz-later',
  setup({ onResolve, onLoad }) {
    onLoad({ filter: /harfbuzzjs[\\/]dist[\\/]index\.mjs$/ }, ({ path }) => {
      const code = readFileSync(path, 'utf8');
      if (!code.includes(AT_ONCE)) return { errors: [{ text: `harfbuzzjs no longer starts with "${AT_ONCE}"` }] };
      return { contents: code.replace(AT_ONCE, LATER) };
    });
    // It imports this only when it finds itself in Node.
    onResolve({ filter: /^module$/ }, ({ importer }) =>
      importer.includes('harfbuzzjs') ? { external: true } : undefined,
    );
  },
};
