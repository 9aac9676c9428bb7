import { setFlagsFromString } from 'node:v8';

/**
 * V8 is tuned for programs that run for long. In a build it would spend nearly half of all processor time optimising
 * code that is about to finish, so these make it wait longer and do less. They are by V8's major version, because V8
 * renames its flags, and prints an error for one that it does not know.
 */
const FLAGS: Record<string, string> = {
  11: '--interrupt-budget=400000 --no-turbo-inlining --wasm-tiering-budget=100000000 --no-flush-bytecode',
};

/** Only for the command line: the API must not change its caller's process. */
export function setV8Flags(): void {
  const flags = FLAGS[Number.parseInt(process.versions.v8, 10)];
  if (flags) setFlagsFromString(flags);
}
