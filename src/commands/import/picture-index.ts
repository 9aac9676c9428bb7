import type { Metadata } from 'sharp';
import { readPictureFile } from '../../engine/assets/pictures/source.ts';
import { digestOf } from '../../node/digest.ts';
import { DISK } from '../../node/file-system.ts';
import { type CleanPicture, openPicture } from './clean-picture.ts';

const JPEG_SAMPLE_BYTES = 32;
const JPEG_END_MARKER_BYTES = 2;
/** Exif that holds the orientation and nothing else. */
const ORIENTATION_EXIF_BYTES = 32;
/** The marker of a comment or of an application's own segment, or any data after the end marker. */
const JPEG_EXTRAS = /\xff[\xe3-\xed\xef\xfe]|\xff\xd9./s;
/** How Trowel 1.0 saved a JPEG that had a broken structure. */
const REPAIRED_JPEG = { quality: 97, chromaSubsampling: '4:4:4' };

export interface IndexedPicture {
  file: string;
  /** Whether a row shows it. */
  isUsed: boolean;
  digest: string;
  jpeg?: JpegInfo | undefined;
}

interface JpegInfo {
  width: number;
  height: number;
  /** The last bytes of its compressed pixels. */
  sample: Buffer;
  mayBeRepaired: boolean;
  hasMetadata: boolean;
  pixelDigest?: string;
}

/**
 * The pictures that a game has, for finding duplicates by content.
 *
 * Games also hold JPEGs that Trowel 1.0 imported. It removed their metadata but kept their compressed pixels, so their
 * bytes match neither the original nor a new copy. They are recognised by their pixels.
 */
export class PictureIndex {
  readonly pictures: IndexedPicture[] = [];

  /** A file that cannot be read is ignored. */
  async addFile(file: string, isUsed: boolean): Promise<void> {
    const bytes = readIfPossible(file);
    if (bytes) this.pictures.push({ file, isUsed, digest: digestOf(bytes), jpeg: await jpegInfo(bytes) });
  }

  addImported(file: string, { bytes }: CleanPicture): void {
    this.pictures.push({ file, isUsed: true, digest: digestOf(bytes) });
  }

  /** A copy that a row shows, or else an unused copy that has no metadata and so is safe for a new row to show. */
  async findCopy(picture: CleanPicture): Promise<IndexedPicture | undefined> {
    const [cleanDigest, originalDigest] = [digestOf(picture.bytes), digestOf(picture.original)];
    const exact = this.pictures.filter(
      ({ digest, isUsed }) => digest === cleanDigest || (isUsed && digest === originalDigest),
    );
    const used = exact.find(({ isUsed }) => isUsed);
    if (used) return used;
    const copies = [...exact, ...(await this.#jpegCopies(picture))];
    return copies.find(({ isUsed }) => isUsed) ?? copies[0];
  }

  async #jpegCopies({ original, originalFormat, width, height }: CleanPicture): Promise<IndexedPicture[]> {
    if (originalFormat !== 'jpeg') return [];
    const copies: IndexedPicture[] = [];
    let pixelDigest: string | undefined;
    let repairedDigest: string | undefined;
    for (const candidate of this.pictures) {
      const { file, isUsed, digest, jpeg } = candidate;
      if (jpeg?.width !== width || jpeg.height !== height || (jpeg.hasMetadata && !isUsed)) continue;
      // Decoding is slow, and the sample rules out nearly every other photo from the same camera.
      if (original.includes(jpeg.sample)) {
        pixelDigest ??= await digestOfPixels(original);
        jpeg.pixelDigest ??= await digestOfStoredPixels(file);
        if (jpeg.pixelDigest === pixelDigest) copies.push(candidate);
      }
      if (jpeg.mayBeRepaired) {
        repairedDigest ??= digestOf(await openPicture(original).autoOrient().jpeg(REPAIRED_JPEG).toBuffer());
        if (digest === repairedDigest) copies.push(candidate);
      }
    }
    return copies;
  }
}

async function jpegInfo(bytes: Buffer): Promise<JpegInfo | undefined> {
  const metadata = await readMetadata(bytes);
  if (metadata?.format !== 'jpeg') return undefined;
  const { autoOrient, chromaSubsampling, exif, icc, xmp } = metadata;
  // A profile is binary data, and may contain what looks like a marker.
  const withoutProfile = bytes.toString('latin1').replace(icc?.toString('latin1') ?? '', '');
  return {
    ...autoOrient,
    // A copy, so that the whole file is not kept in memory.
    sample: Buffer.from(bytes.subarray(-JPEG_SAMPLE_BYTES - JPEG_END_MARKER_BYTES, -JPEG_END_MARKER_BYTES)),
    mayBeRepaired: chromaSubsampling === REPAIRED_JPEG.chromaSubsampling && !exif && !icc,
    hasMetadata: !!xmp || (exif?.length ?? 0) > ORIENTATION_EXIF_BYTES || JPEG_EXTRAS.test(withoutProfile),
  };
}

async function readMetadata(bytes: Buffer): Promise<Metadata | undefined> {
  try {
    return await openPicture(bytes).metadata();
  } catch {
    return undefined;
  }
}

function readIfPossible(file: string): Buffer | undefined {
  try {
    return Buffer.from(readPictureFile(DISK, file));
  } catch {
    return undefined;
  }
}

/** Empty for a damaged file, which is a copy of nothing. */
async function digestOfStoredPixels(file: string): Promise<string> {
  const bytes = readIfPossible(file);
  return bytes ? digestOfPixels(bytes).catch(() => '') : '';
}

async function digestOfPixels(bytes: Uint8Array): Promise<string> {
  return digestOf(await openPicture(bytes).autoOrient().raw().toBuffer());
}
