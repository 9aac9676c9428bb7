import type { Font } from 'fontkit';
import { error, Fault, type Report, reportFault } from '../../core/diagnostic.ts';
import type { Typeface } from '../../core/drawing.ts';
import { foldName, suggest } from '../../core/suggest.ts';
import type { FileSystem } from '../../host.ts';
import type { FontFamily } from '../../load/game.ts';
import { type CatalogueEntry, readCatalogue } from './catalogue.ts';
import { builtInFamily, type Family, gameFamily, nearestStyle } from './family.ts';
import type { FontFile } from './font-file.ts';
import { type Fallbacks, type FontStack, type StyledFont, WordShaper } from './font-stack.ts';
import { startHarfBuzz } from './harfbuzz.ts';

/** Emoji are drawn much larger than letters of the same size. */
const EMOJI_SCALE = 0.85;

interface FontRegistry {
  /** By folded name. */
  named: Map<string, { name: string; family: Family }>;
  game: Family[];
  symbols: Family;
  emoji: Family;
}

/** The game's fonts and Trowel's. Its answers do not depend on what was asked before, so it can serve many compiles. */
export class FontLibrary {
  readonly #registry: FontRegistry;
  readonly #files = new Map<Typeface, FontFile>();
  readonly #stacks = new Map<string, FontStack[]>();

  constructor(registry: FontRegistry) {
    this.#registry = registry;
  }

  names(): string[] {
    return [...this.#registry.named.values()].map(({ name }) => name);
  }

  /** A family's proper name, whatever the letter case and spacing. */
  find(name: string): string | undefined {
    const { named } = this.#registry;
    // Most names are written as they are folded, and folding is slow.
    return (named.get(name) ?? named.get(foldName(name)))?.name;
  }

  open(typeface: Typeface): Font {
    const file = this.#files.get(typeface);
    if (!file) throw new Error(`the typeface ${typeface.name} belongs to another font library`);
    return file.font;
  }

  stack(name: string, bold: boolean, italic: boolean): FontStack {
    let styles = this.#stacks.get(name);
    if (!styles) {
      styles = [];
      this.#stacks.set(name, styles);
    }
    const slot = (bold ? 1 : 0) + (italic ? 2 : 0);
    styles[slot] ??= this.#makeStack(name, bold, italic);
    return styles[slot];
  }

  #makeStack(name: string, bold: boolean, italic: boolean): FontStack {
    const family = this.#registry.named.get(foldName(name))?.family;
    if (!family) {
      throw new Fault(error('unknown-font', `there is no font "${name}"`, undefined, suggest(name, this.names())));
    }
    const own = this.#register(nearestStyle(family, bold, italic));
    let fallbacks: Fallbacks | undefined;
    return new WordShaper(own, () => {
      fallbacks ??= this.#fallbacksFor(family, own.file, bold, italic);
      return fallbacks;
    });
  }

  /** They match how the text looks: `heading` is bold, for example, even where no markup asks for bold. */
  #fallbacksFor(family: Family, ownFile: FontFile, bold: boolean, italic: boolean): Fallbacks {
    const { game, symbols, emoji } = this.#registry;
    const [looksBold, looksItalic] = [bold || ownFile.isBold, italic || ownFile.isItalic];
    const styleOf = (from: Family, isBold: boolean, isItalic: boolean): StyledFont =>
      this.#register(nearestStyle(from, isBold, isItalic));
    const others = game.filter((other) => other !== family);
    // DejaVu's obliques lack Arabic and many symbols, so its upright letters are slanted instead.
    const upright = styleOf(symbols, looksBold, false);
    return {
      game: others.map((other) => {
        const regular = other.regular();
        return styleOf(other, bold || (looksBold && !regular.isBold), italic || (looksItalic && !regular.isItalic));
      }),
      symbols: upright,
      letters: looksItalic ? { ...upright, slanted: true } : upright,
      emoji: { ...styleOf(emoji, looksBold, false), scale: EMOJI_SCALE },
      regular: [
        ...game.map(({ regular }) => styleOf({ regular }, looksBold, looksItalic)),
        styleOf({ regular: symbols.regular }, looksBold, false),
      ],
    };
  }

  #register(font: StyledFont): StyledFont {
    this.#files.set(font.file.typeface, font.file);
    return font;
  }
}

export async function loadFonts(system: FileSystem, families: FontFamily[], report: Report): Promise<FontLibrary> {
  const [, { create }] = await Promise.all([startHarfBuzz(system), import('fontkit')]);
  const builtIn = readCatalogue(system).map((entry) => ({ ...entry, family: builtInFamily(system, entry, create) }));
  const fallbackFor = (role: CatalogueEntry['fallback']): Family => {
    const entry = builtIn.find(({ fallback }) => fallback === role);
    if (!entry) throw new Error(`the font catalogue has no fallback for ${role}`);
    return entry.family;
  };
  const registry: FontRegistry = {
    named: new Map(),
    game: [],
    symbols: fallbackFor('symbols'),
    emoji: fallbackFor('emoji'),
  };
  for (const { names, family } of builtIn)
    for (const name of names) registry.named.set(foldName(name), { name, family });

  for (const written of families) {
    // A refused font keeps its name, so that its one error is not followed by one for every use.
    let family = registry.symbols;
    try {
      family = gameFamily(system, written, create);
      registry.game.push(family);
    } catch (thrown) {
      reportFault(thrown, report);
    }
    registry.named.set(foldName(written.name), { name: written.name, family });
  }
  return new FontLibrary(registry);
}
