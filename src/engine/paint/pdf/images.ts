import type { PreparedImage } from '../../assets/pictures/prepared-image.ts';
import { concatBytes, signatureAt } from '../../core/bytes.ts';
import type { Size } from '../../core/geometry.ts';
import { colorSpaceOf } from './colors.ts';
import type { Dictionary, PdfObjects, Reference } from './objects.ts';

const PNG_SIGNATURE_BYTES = 8;
/** Each row says which of PNG's filters it uses. */
const PNG_PREDICTOR = 15;

/** Writes the image's encoded bytes into the PDF without decoding them. */
export function writeImage(objects: PdfObjects, image: PreparedImage): Reference {
  const channelCount = image.cmyk ? 4 : image.gray ? 1 : 3;
  const dictionary = dictionaryOf(image, channelCount);
  if (image.mask) dictionary.SMask = writePng(objects, dictionaryOf(image, 1), 1, image.mask);
  if (image.format === 'png') return writePng(objects, dictionary, channelCount, image.bytes);
  return objects.writeStream({ ...dictionary, Filter: 'DCTDecode' }, image.bytes);
}

/** An image of one colour, whose channels are from 0 to 1. `opacities` has a byte for each pixel, and is deflated. */
export function writeTintedImage(objects: PdfObjects, size: Size, color: number[], opacities: Uint8Array): Reference {
  const channels = color.map((channel) => Math.round(255 * channel));
  const pixels = new Uint8Array(size.width * size.height * channels.length);
  // Sets the first pixel, then doubles the filled part until it is the whole image.
  pixels.set(channels);
  for (let filled = channels.length; filled < pixels.length; filled *= 2) pixels.copyWithin(filled, 0, filled);
  const SMask = objects.writeStream({ Filter: 'FlateDecode', ...dictionaryOf(size, 1) }, opacities);
  return objects.writeDeflated({ ...dictionaryOf(size, channels.length), SMask }, pixels);
}

function dictionaryOf({ width, height }: Size, channelCount: number): Dictionary {
  const ColorSpace = colorSpaceOf(channelCount);
  return { Type: 'XObject', Subtype: 'Image', Width: width, Height: height, BitsPerComponent: 8, ColorSpace };
}

function writePng(objects: PdfObjects, image: Dictionary, Colors: number, png: Uint8Array): Reference {
  const DecodeParms = { Predictor: PNG_PREDICTOR, Colors, Columns: image.Width };
  return objects.writeStream({ ...image, Filter: 'FlateDecode', DecodeParms }, pixelStreamOf(png));
}

/** Joins a PNG's IDAT chunks. A chunk is a 4-byte length, a 4-byte type, the data and a 4-byte checksum. */
function pixelStreamOf(png: Uint8Array): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const parts: Uint8Array[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at < png.length; ) {
    const end = at + 8 + view.getUint32(at);
    if (signatureAt(png, at + 4, at + 8) === 'IDAT') parts.push(png.subarray(at + 8, end));
    at = end + 4;
  }
  return concatBytes(parts);
}
