import * as hb from 'harfbuzzjs';
import type { FileSystem } from '../../host.ts';

/** A glyph as a shaper gives it. Measurements are in the font's own units. */
export interface RawGlyph {
  id: number;
  text: string;
  advance: number;
  dx: number;
  dy: number;
}

export interface Shaping {
  rightToLeft: boolean;
  ligatures: boolean;
  /** Asks for small capitals, by the rules of this language. */
  smallCapsLocale?: string | undefined;
}

/** Shapes left-to-right text. Undefined where it finds no glyph for a character. */
export type Shaper = (text: string, shaping: Shaping) => RawGlyph[] | undefined;

const WITH_LIGATURES = [new hb.Feature('lnum')];
const WITHOUT_LIGATURES = [new hb.Feature('lnum'), new hb.Feature('liga', 0), new hb.Feature('clig', 0)];
const SMALL_CAPS = [...WITHOUT_LIGATURES, new hb.Feature('smcp')];

/** Must have finished before a shaper is made. Only a bundle has `start`: see `scripts/harfbuzz-plugin.ts`. */
export async function startHarfBuzz(system: FileSystem): Promise<void> {
  const { start } = hb as { start?: (readWasm: () => Uint8Array) => Promise<void> };
  await start?.(() => system.read(system.packaged('harfbuzzjs/dist/harfbuzz.wasm')));
}

/**
 * HarfBuzz shapes a word several times faster than fontkit. This build of it reads only OpenType's GSUB and GPOS tables, so it is not
 * used for a font that keeps its kerning or ligatures in older ones, and finds no glyphs in a WOFF.
 */
export function harfBuzzShaper(bytes: Uint8Array, weight: number | undefined): Shaper | undefined {
  const face = new hb.Face(new hb.Blob(bytes));
  if (face.referenceTable('morx')) return undefined;
  if (face.referenceTable('kern') && !face.getTableFeatureTags('GPOS').includes('kern')) return undefined;
  const font = new hb.Font(face);
  if (weight !== undefined) font.setVariations([new hb.Variation('wght', weight)]);
  const buffer = new hb.Buffer();
  buffer.setClusterLevel(hb.ClusterLevel.MONOTONE_CHARACTERS);
  buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);

  return (text, { ligatures, smallCapsLocale }) => {
    buffer.clearContents();
    buffer.addText(text);
    buffer.setDirection(hb.Direction.LTR);
    if (smallCapsLocale) buffer.setLanguage(smallCapsLocale);
    buffer.guessSegmentProperties();
    hb.shape(font, buffer, smallCapsLocale ? SMALL_CAPS : ligatures ? WITH_LIGATURES : WITHOUT_LIGATURES);
    const infos = buffer.getGlyphInfos();
    const glyphs: RawGlyph[] = [];
    let start = 0;
    for (const { xAdvance, xOffset, yOffset } of buffer.getGlyphPositions()) {
      const id = infos[glyphs.length]?.codepoint;
      if (!id) return undefined;
      // When several glyphs represent the same characters, the first gets all of the text.
      let next = glyphs.length + 1;
      while (infos[next] && infos[next]?.cluster === infos[glyphs.length]?.cluster) next++;
      const end = infos[next]?.cluster ?? text.length;
      glyphs.push({ id, text: text.slice(start, end), advance: xAdvance, dx: xOffset, dy: yOffset });
      start = end;
    }
    return glyphs;
  };
}
