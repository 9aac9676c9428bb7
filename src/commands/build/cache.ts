import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import type { PublicDiagnostic } from '../../engine/core/diagnostic.ts';
import type { ByteStore, Host } from '../../engine/host.ts';
import { digestOf } from '../../node/digest.ts';
import { fileVersion } from '../../node/file-system.ts';
import { type FileRead, haveSameAnswers, RecordingFileSystem } from '../../node/recording-file-system.ts';
import type { PdfOutput } from '../common/output.ts';
import type { BuildOptions } from './build.ts';
import type { BuildOutput, WrittenBuild } from './output.ts';

/** A cached build is read into memory whole, and must not push many pictures out of the cache. */
const MAX_BYTES = 50_000_000;

export interface CachedBuild {
  output: BuildOutput;
  notes: string[];
  diagnostics: PublicDiagnostic[];
}

interface Entry extends Omit<CachedBuild, 'output'> {
  reads: FileRead[];
  output: Omit<BuildOutput, 'pdfs'>;
  pdfs: (Omit<PdfOutput, 'content'> & { digest: string | undefined })[];
}

/**
 * Keeps the last build of a source with some options. The engine learns everything else through its host's files, so
 * the build stays right for as long as those give the same answers.
 */
export class BuildCache {
  /** The host to compile with. */
  readonly host: Host;
  readonly #files: RecordingFileSystem;
  readonly #disk: Host['files'];
  readonly #store: ByteStore;
  readonly #key: string;

  private constructor(host: Host, store: ByteStore, key: string) {
    this.#disk = host.files;
    this.#files = new RecordingFileSystem(host.files);
    this.host = { ...host, files: this.#files };
    this.#store = store;
    this.#key = key;
  }

  /** Undefined for a build that must not be cached. */
  static open(host: Host, source: string, options: BuildOptions): BuildCache | undefined {
    const { out, force, signal, onProgress, ...settings } = options;
    const code = fileURLToPath(import.meta.url);
    // Print records are not read through the host. Run from source, Trowel has no one file that shows a change to its code.
    if (!host.cache || options.cache === false || options.changed || code.endsWith('.ts')) return undefined;
    const program = [fileVersion(statSync(code)), process.version, host.images.version];
    const key = ['build', ...program, host.cwd, host.defaultsFile, source, settings];
    const whole = { depth: null, maxArrayLength: null, maxStringLength: null, sorted: true };
    return new BuildCache(host, host.cache, inspect(key, whole));
  }

  async get(): Promise<CachedBuild | undefined> {
    const kept = await this.#store.get(this.#key);
    if (!kept) return undefined;
    const { reads, output, pdfs, ...rest }: Entry = deserialize(kept);
    if (!haveSameAnswers(reads, this.#disk)) return undefined;
    const outputs: PdfOutput[] = [];
    for (const { digest, ...pdf } of pdfs) {
      const bytes = await this.#store.get(this.#keyOf(pdf));
      // Another run may have replaced it.
      if (!bytes || digestOf(bytes) !== digest) return undefined;
      outputs.push({
        ...pdf,
        async *content() {
          yield bytes;
        },
      });
    }
    return { ...rest, output: { ...output, pdfs: outputs } };
  }

  /** The PDFs are read back from where they were written, so that no more than one is in memory. */
  async set({ output: { pdfs, ...output }, ...rest }: CachedBuild, { paths, digests }: WrittenBuild): Promise<void> {
    if (paths.reduce((sum, path) => sum + (this.#disk.stat(path)?.size ?? 0), 0) > MAX_BYTES) return;
    const facts = pdfs.map(({ content, ...pdf }, index) => ({ ...pdf, digest: digests[index] }));
    for (const [index, pdf] of facts.entries()) {
      const bytes = this.#read(paths[index] ?? '');
      if (!bytes || !(await this.#store.set(this.#keyOf(pdf), bytes))) return;
    }
    await this.#store.set(
      this.#key,
      serialize({ ...rest, reads: this.#files.reads, output, pdfs: facts } satisfies Entry),
    );
  }

  #keyOf({ name }: { name: string }): string {
    return `${this.#key} ${name}`;
  }

  #read(file: string): Uint8Array | undefined {
    try {
      return this.#disk.read(file);
    } catch {
      return undefined;
    }
  }
}
