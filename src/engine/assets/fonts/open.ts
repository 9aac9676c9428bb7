import type { Font, FontCollection } from 'fontkit';
import { basename } from 'path-unified';
import { signatureAt } from '../../core/bytes.ts';
import { error, Fault, type Place } from '../../core/diagnostic.ts';
import type { FileSystem } from '../../host.ts';

export type ParseFont = (bytes: Uint8Array) => Font | FontCollection;

export interface OpenFont {
  font: Font;
  /** The whole file. */
  bytes: Uint8Array;
  /** For a variable font. */
  weight?: number;
}

interface Directory {
  directory: { tables: Record<string, { offset: number; length: number; compLength?: number }> };
}

export const MAX_FONT_BYTES = 100_000_000;
const COLOR_TABLES = ['COLR', 'sbix', 'CBDT'];
const POST_VERSION_3 = [0, 3, 0, 0];
const TEST_TEXT = 'Hamburgé fi 0123';

export function damagedFont(file: string, place: Place | undefined): Fault {
  return badFont(file, 'is damaged, or is not a font', place, 'download it again, as a .ttf, .otf or .woff file');
}

/** Opens a game's font, or throws a Fault for one that could not go into a PDF. A collection gives its first font. */
export function openGameFont(system: FileSystem, file: string, parse: ParseFont, place: Place): OpenFont {
  const refuse = (what: string, hint: string): Fault => badFont(file, what, place, hint);
  const tooLarge = (): Fault =>
    new Fault(error('limit', `the font ${basename(file)} is larger than 100 MB`, place, 'use a smaller font'));
  try {
    const stats = system.stat(file);
    if (stats?.kind !== 'file') throw refuse('is not a file', 'name the .ttf, .otf or .woff file itself');
    if (stats.size > MAX_FONT_BYTES) throw tooLarge();
    const bytes = system.read(file);
    const signature = signatureAt(bytes, 0, 4);
    if (signature === 'wOF2') {
      throw refuse('is a WOFF2 file, which cannot go into a PDF', 'use the .ttf, .otf or .woff file of the same font');
    }
    if (signature === 'PK\x03\x04') throw refuse('is a zip file', 'unzip it, and name the .ttf or .otf file inside');

    const parsed = parse(bytes);
    const font = 'fonts' in parsed ? parsed.fonts[0] : parsed;
    if (!font) throw damagedFont(file, place);
    const { tables } = (font as Font & Directory).directory;
    const entries = Object.values(tables);
    if (entries.reduce((sum, table) => sum + table.length, 0) > MAX_FONT_BYTES) throw tooLarge();
    if (entries.some((table) => table.offset + (table.compLength ?? table.length) > bytes.length)) {
      throw damagedFont(file, place);
    }
    if (COLOR_TABLES.some((tag) => tag in tables)) {
      throw refuse('is a colour font, which cannot go into a PDF', 'use a one-colour font; emoji need no font at all');
    }
    if ('CFF2' in tables) {
      throw refuse('is a variable OTF, which cannot go into a PDF', 'use its .ttf, or a file from its "static" folder');
    }
    if (!('glyf' in tables || 'CFF ' in tables)) throw refuse('has no outlines', 'use a scalable .ttf or .otf font');
    tryEmbedding(font);
    return { font, bytes };
  } catch (thrown) {
    throw thrown instanceof Fault ? thrown : damagedFont(file, place);
  }
}

/** A variable font at the nearest weight that it has. Undefined when its weight does not vary. */
export function atWeight({ font, bytes }: OpenFont, weight: number): OpenFont | undefined {
  const axis = font.variationAxes.wght;
  if (!axis) return undefined;
  const wght = Math.min(Math.max(weight, axis.min), axis.max);
  const instance = font.getVariation({ wght });
  // pdfkit treats two fonts with the same name as one.
  Object.defineProperty(instance, 'postscriptName', { value: `${font.postscriptName}-${wght}` });
  tryEmbedding(instance);
  return { font: instance, bytes, weight: wght };
}

/**
 * fontkit decodes the name of every glyph when a PDF asks for a font's measurements. Version 3 of the `post` table has
 * the same measurements and no names. This changes `bytes`, which the font has yet to read that table from.
 */
export function withoutGlyphNames(font: Font, bytes: Uint8Array): Font {
  const { post } = (font as Font & Directory).directory.tables;
  if (post) bytes.set(POST_VERSION_3, post.offset);
  return font;
}

/** Reads what a PDF will need, so that a bad font fails here and not halfway through a file. */
function tryEmbedding(font: Font): void {
  const subset = font.createSubset();
  for (const glyph of font.layout(TEST_TEXT).glyphs) subset.includeGlyph(glyph);
  subset.encode();
  const metrics = [1 / font.unitsPerEm, font.ascent, font.descent, font.italicAngle, font.bbox.width];
  if (!metrics.every(Number.isFinite)) throw new RangeError('the font has no measurements');
  if (!font.postscriptName) Object.defineProperty(font, 'postscriptName', { value: 'Unnamed' });
}

function badFont(file: string, what: string, place: Place | undefined, hint: string): Fault {
  return new Fault(error('bad-font', `the font ${basename(file)} ${what}`, place, hint));
}
