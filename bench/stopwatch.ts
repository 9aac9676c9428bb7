import { spawnSync } from 'node:child_process';

export interface Job {
  command: [program: string, ...words: string[]];
  cwd?: string;
  env?: Record<string, string>;
  /** Called before each run, and not timed. */
  before?(): void;
}

export interface Cost {
  seconds: number;
  /** The process's peak resident memory. */
  megabytes: number;
}

/** Node cannot learn a child's peak memory, so the system's `time` runs it. */
const TIME = '/usr/bin/time';
const PEAK =
  process.platform === 'darwin'
    ? { flag: '-l', pattern: /(\d+) +maximum resident set size/, bytes: 1 }
    : { flag: '-v', pattern: /Maximum resident set size \(kbytes\): (\d+)/, bytes: 1024 };

/** A shell's own settings for Node, such as extra certificates, can double the time that it takes to start. */
const PLAIN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));

/** Runs the jobs in turn, round after round, so that a busy moment falls on both. The first round is not counted. */
export function runInTurn(first: Job, second: Job, rounds: number): [Cost, Cost][] {
  return Array.from({ length: rounds + 1 }, (): [Cost, Cost] => [costOf(first), costOf(second)]).slice(1);
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export function costOf({ command, cwd, env, before }: Job): Cost {
  before?.();
  const start = performance.now();
  const { status, stderr, error } = spawnSync(TIME, [PEAK.flag, ...command], {
    cwd,
    env: { ...PLAIN_ENV, ...env },
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  if (error) throw new Error(`${TIME} could not be run. The benchmark needs macOS, or Linux with its "time" package.`);
  if (status !== 0) throw new Error(`"${command.join(' ')}" failed:\n${stderr}`);
  return { seconds, megabytes: (Number(PEAK.pattern.exec(stderr)?.[1]) * PEAK.bytes) / 1e6 };
}
