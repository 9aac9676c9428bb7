import type { FileInfo, FileSystem } from '../engine/host.ts';
import { digestOf } from './digest.ts';
import { codeOf } from './output/errors.ts';

/** Something that was asked of a FileSystem, and its answer as text. */
export interface FileRead {
  kind: 'stat' | 'version' | 'realPath' | 'content' | 'list' | 'packaged';
  path: string;
  answer: string | undefined;
}

/** Notes all that is asked of a FileSystem, so that a later run can tell whether it would get the same answers. */
export class RecordingFileSystem implements FileSystem {
  readonly #system: FileSystem;
  /** A read that had two answers is here twice, so that no later run matches. */
  readonly #reads = new Map<string, FileRead>();

  constructor(system: FileSystem) {
    this.#system = system;
  }

  get reads(): FileRead[] {
    return [...this.#reads.values()];
  }

  stat(path: string): FileInfo | undefined {
    const info = this.#system.stat(path);
    this.#note('stat', path, infoText(info));
    // The version stands for the content, so whoever has it need not read the file.
    if (info?.kind === 'file' && info.version !== undefined) this.#note('version', path, info.version);
    return info;
  }

  realPath(path: string): string | undefined {
    return this.#ask(
      'realPath',
      path,
      () => this.#system.realPath(path),
      (real) => real,
    );
  }

  read(file: string): Uint8Array {
    const hasVersion = this.stat(file)?.version !== undefined;
    return this.#ask('content', file, () => this.#system.read(file), hasVersion ? undefined : digestOf);
  }

  list(folder: string): string[] {
    return this.#ask('list', folder, () => this.#system.list(folder), namesText);
  }

  shipped(path: string): string {
    return this.#system.shipped(path);
  }

  packaged(path: string): string {
    return this.#ask(
      'packaged',
      path,
      () => this.#system.packaged(path),
      (file) => file,
    );
  }

  /** Without `toText`, only a failure is noted. */
  #ask<Answer>(
    kind: FileRead['kind'],
    path: string,
    ask: () => Answer,
    toText: ((answer: Answer) => string | undefined) | undefined,
  ): Answer {
    try {
      const answer = ask();
      if (toText) this.#note(kind, path, toText(answer));
      return answer;
    } catch (thrown) {
      this.#note(kind, path, failureText(thrown));
      throw thrown;
    }
  }

  #note(kind: FileRead['kind'], path: string, answer: string | undefined): void {
    this.#reads.set(`${kind}\0${path}\0${answer}`, { kind, path, answer });
  }
}

/** Asks again in the same order, and stops at the first new answer, so it reads nothing that the engine would not. */
export function haveSameAnswers(reads: readonly FileRead[], system: FileSystem): boolean {
  return reads.every((read) => {
    try {
      return answerTo(read, system) === read.answer;
    } catch (thrown) {
      return failureText(thrown) === read.answer;
    }
  });
}

function answerTo({ kind, path }: FileRead, system: FileSystem): string | undefined {
  switch (kind) {
    case 'stat':
      return infoText(system.stat(path));
    case 'version':
      return system.stat(path)?.version;
    case 'realPath':
      return system.realPath(path);
    case 'content':
      return digestOf(system.read(path));
    case 'list':
      return namesText(system.list(path));
    case 'packaged':
      return system.packaged(path);
  }
}

/** A folder's size changes with the files that are written into it. */
function infoText(info: FileInfo | undefined): string | undefined {
  return info?.kind === 'file' ? `file ${info.size}` : info?.kind;
}

function namesText(names: string[]): string {
  return names.toSorted().join('/');
}

function failureText(thrown: unknown): string {
  return `\0${codeOf(thrown)}`;
}
