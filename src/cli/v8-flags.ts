import { setFlagsFromString } from 'node:v8';

/**
 * V8 is tuned for programs that run for long. In a build it would spend nearly half of all processor time optimising
 * code that is about to finish, so these make it wait longer and do less. The code cache needs the bytecode to stay.
 */
const COMMON = '--max-inlined-bytecode-size-cumulative=300 --wasm-tiering-budget=100000000 --no-flush-bytecode';
/** For Node 20, 22, 24 and 26, by V8's version. V8 renames its flags, and prints an error for one that it does not know. */
const FLAGS: Record<string, string> = {
  '11.3': `${COMMON} --interrupt-budget=300000`,
  '12.4': COMMON,
  '13.6': COMMON,
  '14.6': COMMON,
};

/** A young generation that does not grow saves up to 30 MB, but would slow a long run by a tenth. */
const SMALL_HEAP = '--semi-space-growth-factor=1';
const GROWING_HEAP = '--semi-space-growth-factor=2';
const LONG_RUN_MS = 1000;

/** Only for the command line: the API must not change its caller's process. */
export function setV8Flags(): void {
  const flags = FLAGS[process.versions.v8.split('.', 2).join('.')];
  if (!flags) return;
  setFlagsFromString(`${flags} ${SMALL_HEAP}`);
  setTimeout(() => setFlagsFromString(GROWING_HEAP), LONG_RUN_MS).unref();
  // The code cache is written after this, and V8 accepts it only under the flags that it was written with.
  process.once('beforeExit', () => setFlagsFromString(SMALL_HEAP));
}
