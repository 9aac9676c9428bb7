import type { ByteWriter } from '../../core/byte-writer.ts';
import type { Glyph, GlyphRun } from '../../core/drawing.ts';
import { SLANT, wordSpacingAfter } from '../../core/glyphs.ts';
import { decimal } from '../shared.ts';
import type { FontSubset, Reference } from './objects.ts';

interface GlyphCode {
  /** The code's two bytes, escaped for a PDF string. */
  escaped: string;
  /** In thousandths of an em. */
  width: number;
  text: string;
  /** The next code for the same glyph, with different text. */
  next: GlyphCode | undefined;
}

/**
 * The text for a glyph that has none, such as the second half of a decomposed letter. Without it, PDF viewers invent a
 * character.
 */
const ZERO_WIDTH_SPACE = '\u200b';

/** One typeface in one PDF. */
export class PdfFont {
  readonly reference: Reference;
  readonly #subset: FontSubset;
  /** Indexed by glyph id. Allocated at full length, because a sparse array is slow to read. */
  readonly #codes: (GlyphCode | undefined)[];

  constructor(subset: FontSubset) {
    this.#subset = subset;
    this.reference = subset.reference;
    this.#codes = new Array(subset.fontGlyphCount);
  }

  /** Writes the operators that place and show a run, inside a text object whose font and spacing are set. */
  show(run: GlyphRun, operators: ByteWriter): void {
    operators.latin1(`1 0 ${run.slanted ? SLANT : 0} -1 ${decimal(run.x)} ${decimal(run.y)} Tm[(`);
    // How far the pen is behind its true position, in thousandths of an em. Keeps rounding errors from adding up.
    let lag = 0;
    let rise = 0;
    for (const glyph of run.glyphs) {
      if (glyph.dy !== rise) {
        rise = glyph.dy;
        operators.latin1(`)]TJ ${decimal(rise * run.size)} Ts[(`);
      }
      lag += glyph.dx * 1000;
      const move = Math.round(lag);
      if (move !== 0) operators.latin1(`)${-move}(`);
      const code = this.#codeOf(glyph);
      operators.latin1(code.escaped);
      lag += (glyph.advance - glyph.dx + wordSpacingAfter(glyph, run) / run.size) * 1000 - code.width - move;
    }
    operators.latin1(rise === 0 ? ')]TJ' : ')]TJ 0 Ts');
  }

  #codeOf({ id, text }: Glyph): GlyphCode {
    const first = this.#codes[id];
    for (let known = first; known; known = known.next) if (known.text === text) return known;
    const { code, width } = this.#subset.add(id, text || ZERO_WIDTH_SPACE);
    const escaped = String.fromCharCode(code >> 8, code & 0xff)
      .replace(/[()\\]/g, '\\$&')
      .replaceAll('\r', '\\r');
    const added = { escaped, width, text, next: first };
    this.#codes[id] = added;
    return added;
  }
}
