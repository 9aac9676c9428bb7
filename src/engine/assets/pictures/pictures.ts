import pLimit from 'p-limit';
import { type Diagnostic, Fault, interrupted, type Place, type Report } from '../../core/diagnostic.ts';
import type { Picture, PictureItem } from '../../core/drawing.ts';
import { joinLayer, type PictureSource } from '../../core/file-types.ts';
import { prefetch } from '../../core/prefetch.ts';
import type { FramedImage, MeasuredPicture, PictureStore } from './picture-store.ts';
import { type ImageOptions, PRINT_DPI } from './prepared-image.ts';

/** A failed build waits for no more prefetched images than this. */
const MAX_PREFETCHES_WAITING = 8;

export interface ImageJob {
  item: PictureItem;
  options: ImageOptions;
}

/** The pictures of one compile. Each file is looked at once, and one that cannot be used is reported. */
export class Pictures {
  readonly #store: PictureStore;
  readonly #report: Report;
  readonly #measured = new Map<string, Promise<MeasuredPicture>>();
  readonly #prefetching = pLimit(1);
  /** Stops the other pictures once one has ended the run, since each could take as long again. */
  readonly #failure = new AbortController();
  readonly #runSignal: AbortSignal | undefined;
  readonly #signal: AbortSignal;

  constructor(store: PictureStore, report: Report, signal?: AbortSignal) {
    this.#store = store;
    this.#report = report;
    this.#runSignal = signal;
    this.#signal = signal ? AbortSignal.any([signal, this.#failure.signal]) : this.#failure.signal;
  }

  get usesSystemFonts(): boolean {
    return this.#store.usesSystemFonts;
  }

  deflatedOpacities(svg: string): Promise<Uint8Array> {
    return this.#store.deflatedOpacities(svg);
  }

  /** For painting after the compile's own signal has aborted. */
  withSignal(signal: AbortSignal): Pictures {
    return new Pictures(this.#store, this.#report, signal);
  }

  /** Decodes no pixels. Undefined for a file that cannot be used. `warn` hears how it will print differently. */
  async inspect(path: string | PictureSource, from?: Place, warn: Report = this.#report): Promise<Picture | undefined> {
    const source = typeof path === 'string' ? { file: path } : path;
    const place = from ?? { file: source.file };
    const key = joinLayer(source);
    const measured = this.#measured.get(key) ?? this.#store.measure(source, this.#signal);
    this.#measured.set(key, measured);
    try {
      const { picture, warnings } = await measured;
      for (const warning of warnings) warn({ ...warning, place });
      return picture;
    } catch (thrown) {
      const diagnostic = this.#diagnosticOf(thrown, place);
      (diagnostic.code === 'bad-install' ? this.#report : warn)(diagnostic);
      return undefined;
    }
  }

  /** Yields each job's image in order, while preparing the next few. A damaged picture yields undefined, and an error is thrown. */
  prepareAll<Job extends ImageJob>(jobs: readonly Job[]): AsyncGenerator<[Job, FramedImage | undefined]> {
    return this.#inOrder(jobs, ({ item, options }) => this.#store.prepare(item, options, this.#signal));
  }

  /** Reports the damage that painting these items would find, and throws the error. `onDone` may throw to stop it. */
  async verify(items: readonly PictureItem[], onDone: (count: number) => Promise<void>): Promise<void> {
    const jobs = items.map(
      (item): ImageJob => ({ item, options: { size: item.box, dpi: PRINT_DPI, ink: 'color', alpha: 'apart' } }),
    );
    let count = 0;
    for await (const _ of this.#inOrder(jobs, ({ item, options }) => this.#store.verify(item, options, this.#signal)))
      await onDone(++count);
  }

  /** Starts on an image that is likely to be wanted, on one spare core. Any fault is left for `prepareAll` to report. */
  prefetch(item: PictureItem, options: ImageOptions): void {
    if (this.#prefetching.pendingCount >= MAX_PREFETCHES_WAITING) return;
    this.#prefetching(async () => {
      if (this.#store.claimUncached(item.picture)) await this.#store.prepare(item, options, this.#signal);
    }).catch(() => {});
  }

  /** Faults are reported in the jobs' order, not as they are found, so the diagnostics are the same on every run. */
  async *#inOrder<Job extends ImageJob, Result>(
    jobs: readonly Job[],
    work: (job: Job) => Promise<Result>,
  ): AsyncGenerator<[Job, Result | undefined]> {
    const settle = async (job: Job) => (await Promise.allSettled([work(job)]))[0];
    // Enough to keep every core busy while one slow picture holds up the queue.
    for await (const [job, settled] of prefetch(jobs, 3 * this.#store.concurrency, settle)) {
      if (settled.status === 'rejected') this.#reportOrStop(settled.reason, job.item);
      yield [job, settled.status === 'fulfilled' ? settled.value : undefined];
    }
  }

  #reportOrStop(thrown: unknown, { picture, place = { file: picture.file } }: PictureItem): void {
    const diagnostic = this.#diagnosticOf(thrown, place);
    if (diagnostic.severity === 'error') this.#failure.abort(new Fault(diagnostic));
    this.#failure.signal.throwIfAborted();
    this.#report(diagnostic);
  }

  #diagnosticOf(thrown: unknown, place: Place): Diagnostic {
    if (this.#runSignal?.aborted) throw interrupted();
    if (!(thrown instanceof Fault)) throw thrown;
    // A bad installation is not the fault of any one picture.
    return thrown.diagnostic.code === 'bad-install' ? thrown.diagnostic : { ...thrown.diagnostic, place };
  }
}
