import { sha256 } from 'js-sha256';
import pLimit, { type LimitFunction } from 'p-limit';
import { fromUtf8, utf8 } from '../../core/bytes.ts';
import { type Diagnostic, Fault } from '../../core/diagnostic.ts';
import type { Picture, PictureItem } from '../../core/drawing.ts';
import { joinLayer, type PictureSource } from '../../core/file-types.ts';
import type { Rect } from '../../core/geometry.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Memo } from '../../core/memo.ts';
import type { Run } from '../../core/run.ts';
import type { ByteStore, Host, ImageInfo } from '../../host.ts';
import { opacitiesOf } from './pixels.ts';
import { PREPARE_REVISION, prepareImage } from './prepare.ts';
import {
  type CropPlan,
  type ImageOptions,
  type PreparedImage,
  packImage,
  planCrop,
  unpackImage,
} from './prepared-image.ts';
import { changed, codecFault, tooManyPixels } from './source.ts';
import { PictureReader } from './svg-layers.ts';
import { findSvgFeatures, type MissingFonts, type SvgFeatures, SvgFonts, svgWarnings } from './svg-warnings.ts';

export interface FramedImage extends PreparedImage {
  /** See `CropPlan`. */
  frame: Rect | undefined;
}

export interface MeasuredPicture {
  picture: Picture;
  /** How it will print differently from what its author saw. */
  warnings: Diagnostic[];
}

interface Info extends ImageInfo {
  svg?: SvgFeatures;
}

interface Content {
  digest: string;
  info: Info;
}

interface Preparation {
  /** A Fault if the picture cannot be drawn. */
  result: Promise<PreparedImage | Fault>;
  /** That of the caller who started it. */
  signal: AbortSignal;
}

/** The store that the memo keeps, or a new one. */
export function pictureStore({ host, options }: Pick<Run, 'host' | 'options'>, memo: Memo): PictureStore {
  const cache = options.cache === false ? undefined : host.cache;
  return memo.reuse('pictures', cache, () => new PictureStore(host, cache));
}

/**
 * Measures and prepares pictures, and remembers the results by content, so it can serve many compiles. The codec is
 * asked only for what the cache does not hold. Its methods throw a Fault for a picture that cannot be used.
 */
export class PictureStore {
  readonly #host: Host;
  readonly #cache: ByteStore | undefined;
  /** Holds prepared images where the cache cannot. */
  readonly #temp: ByteStore;
  readonly #reader: PictureReader;
  readonly #queue: LimitFunction;
  /** Each file's content, as it was at that version. */
  readonly #files = new Map<string, Content & { version: string | undefined }>();
  /** Images that are being prepared, and those that could not be. */
  readonly #preparing = new Map<string, Preparation>();
  /** The keys of images that have been prepared without damage. */
  readonly #sound = new Set<string>();
  /** Digests that the cache did not know, and so has no images for. */
  readonly #uncached = new Set<string>();
  readonly #svgFonts: SvgFonts;
  /** By digest. They are part of an image's key, so that a font that is installed later is used. */
  readonly #missingFonts = new Map<string, MissingFonts>();
  #usesSystemFonts = false;

  constructor(host: Host, cache: ByteStore | undefined) {
    this.#host = host;
    this.#cache = cache;
    this.#temp = host.tempStore();
    this.#reader = new PictureReader(host.files);
    this.#svgFonts = new SvgFonts(host.images);
    // One more than the codec can use, so that it is not idle while a file is read or a result stored.
    this.#queue = pLimit(host.images.concurrency + 1);
  }

  /** How many images it prepares at once. */
  get concurrency(): number {
    return this.#queue.concurrency;
  }

  /** Whether it has measured an SVG with text, which is drawn in the computer's own fonts. */
  get usesSystemFonts(): boolean {
    return this.#usesSystemFonts;
  }

  /** Decodes no pixels. A file that has not been touched is not read again. */
  async measure(source: PictureSource, signal: AbortSignal): Promise<MeasuredPicture> {
    const file = joinLayer(source);
    const version = this.#host.files.stat(source.file)?.version;
    let known = this.#files.get(file);
    if (version === undefined || known?.version !== version) {
      const key = version && this.#keyOf(`${file} ${version}`, 'content');
      known = { ...(await this.#cached(key, () => this.#read(source, signal))), version };
      this.#files.set(file, known);
    }
    const { digest, info } = known;
    const { width, height, format, svg } = info;
    const scalable = format === 'svg';
    if (!scalable && width * height > LIMITS.picturePixels) throw new Fault(tooManyPixels(file, info));
    const picture: Picture = { file, digest, width, height, scalable };
    if (source.layer !== undefined) picture.source = { file: source.file, layer: source.layer };
    if (!svg) return { picture, warnings: [] };
    this.#usesSystemFonts ||= svg.fonts.length > 0 || svg.letters.length > 0;
    const missingFonts = await this.#svgFonts.missing(svg);
    this.#missingFonts.set(digest, missingFonts);
    return { picture, warnings: svgWarnings(file, svg, missingFonts) };
  }

  async prepare(item: PictureItem, options: ImageOptions, signal: AbortSignal): Promise<FramedImage> {
    const { picture } = item;
    const plan = planCrop(item, options);
    const key = this.#imageKey(picture, plan, options);
    const preparing = this.#preparing.get(key) ?? {
      result: this.#findOrPrepare(key, picture, plan, options, signal),
      signal,
    };
    this.#preparing.set(key, preparing);
    const forget = (): boolean => this.#preparing.get(key) === preparing && this.#preparing.delete(key);
    let image: PreparedImage | Fault;
    try {
      image = await preparing.result;
    } catch (thrown) {
      // The file may have this content again later.
      forget();
      // An earlier compile started it, and was then stopped.
      if (preparing.signal.aborted && !signal.aborted) return this.prepare(item, options, signal);
      throw thrown;
    }
    if (image instanceof Fault) throw image;
    forget();
    this.#sound.add(key);
    return { ...image, frame: plan.frame };
  }

  /** Throws what `prepare` would. */
  async verify(item: PictureItem, options: ImageOptions, signal: AbortSignal): Promise<void> {
    const key = this.#imageKey(item.picture, planCrop(item, options), options);
    if (!this.#sound.has(key)) await this.prepare(item, options, signal);
  }

  /** Draws an SVG that Trowel has painted, and gives a byte for each pixel's opacity, compressed as for a PDF. */
  async deflatedOpacities(svg: string): Promise<Uint8Array> {
    const key = this.#keyOf(sha256(svg), 'opacities');
    const kept = await this.#find(key);
    if (kept) return kept;
    const data = await this.#host.images.decode({ kind: 'svg', svg }, 4);
    const deflated = this.#host.deflate(opacitiesOf({ data }));
    await this.#keep(key, deflated);
    return deflated;
  }

  /** True the first time that it is asked about a picture which the cache has nothing for, and is not slow. */
  claimUncached({ digest }: Picture): boolean {
    return this.#uncached.delete(digest);
  }

  async #findOrPrepare(
    key: string,
    picture: Picture,
    plan: CropPlan,
    options: ImageOptions,
    signal: AbortSignal,
  ): Promise<PreparedImage | Fault> {
    const kept = await this.#find(key);
    if (kept) return unpackImage(kept);
    const image = await this.#queue(async () => {
      signal.throwIfAborted();
      const source = { ...(await this.#reread(picture, signal)), signal };
      return prepareImage(this.#host.images, source, plan, options).catch((thrown) => {
        if (signal.aborted && thrown === signal.reason) throw thrown;
        return codecFault(thrown, picture.file);
      });
    });
    if (image instanceof Fault) return image;
    await this.#keep(key, packImage(image));
    return image;
  }

  async #find(key: string): Promise<Uint8Array | undefined> {
    return (await this.#temp.get(key)) ?? (await this.#cache?.get(key));
  }

  async #keep(key: string, bytes: Uint8Array): Promise<void> {
    if (!(await this.#cache?.set(key, bytes))) await this.#temp.set(key, bytes);
  }

  /** A file that was saved again since it was measured must not be cached under its old content. */
  async #reread(picture: Picture, signal: AbortSignal): Promise<{ bytes: Uint8Array; format: string }> {
    const { file, digest } = picture;
    const source = picture.source ?? { file };
    const { files } = this.#host;
    const bytes = this.#reader.read(source);
    const known = this.#files.get(file);
    const untouched = known?.digest === digest && known.version && known.version === files.stat(source.file)?.version;
    if (!untouched && sha256(bytes) !== digest) throw new Fault(changed(file));
    return { bytes, format: (await this.#infoOf(file, digest, bytes, signal)).format };
  }

  async #read(source: PictureSource, signal: AbortSignal): Promise<Content> {
    const bytes = this.#reader.read(source);
    const digest = sha256(bytes);
    return { digest, info: await this.#infoOf(joinLayer(source), digest, bytes, signal) };
  }

  async #infoOf(file: string, digest: string, bytes: Uint8Array, signal: AbortSignal): Promise<Info> {
    const known = this.#files.get(file);
    if (known?.digest === digest) return known.info;
    return this.#cached(this.#keyOf(digest, 'info'), async () => {
      const info = await this.#host.images.inspect(bytes, signal).catch((thrown) => {
        throw codecFault(thrown, file);
      });
      if (!info.slow) this.#uncached.add(digest);
      return info.format === 'svg' ? { ...info, svg: await findSvgFeatures(bytes) } : info;
    });
  }

  /** Facts from the cache, or else from `learn`. */
  async #cached<Facts>(key: string | undefined, learn: () => Promise<Facts>): Promise<Facts> {
    const kept = key && (await this.#cache?.get(key));
    if (kept) return JSON.parse(fromUtf8(kept));
    const facts = await learn();
    if (key) await this.#cache?.set(key, utf8(JSON.stringify(facts)));
    return facts;
  }

  #imageKey({ digest }: Picture, { scaled, window, fillsPiece }: CropPlan, options: ImageOptions): string {
    const { ink, alpha, separation } = options;
    const color = separation?.key ?? ink;
    return this.#keyOf(digest, [scaled, window, fillsPiece, color, alpha, this.#missingFonts.get(digest)]);
  }

  #keyOf(subject: string, settings: unknown): string {
    return `${this.#host.images.version} ${PREPARE_REVISION} ${subject} ${JSON.stringify(settings)}`;
  }
}
