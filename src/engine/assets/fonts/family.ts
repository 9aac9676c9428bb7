import type { Font } from 'fontkit';
import { sha256 } from 'js-sha256';
import { basename } from 'path-unified';
import type { Credit } from '../../core/kit.ts';
import type { FileSystem } from '../../host.ts';
import type { FontFamily } from '../../load/game.ts';
import { type CatalogueEntry, FONT_STYLES, type FontStyle } from './catalogue.ts';
import { FontFile } from './font-file.ts';
import type { StyledFont } from './font-stack.ts';
import { atWeight, damagedFont, openGameFont, type ParseFont, withoutGlyphNames } from './open.ts';

/** Gives the file of each style that the family has. */
export type Family = { regular: () => FontFile } & Partial<Record<FontStyle, () => FontFile>>;

const REGULAR_WEIGHT = 400;
const BOLD_WEIGHT = 700;

export function builtInFamily(system: FileSystem, entry: CatalogueEntry, parse: ParseFont): Family {
  const lazily = (path: string): (() => FontFile) => {
    let file: FontFile | undefined;
    return () => {
      const typeface = { name: basename(path, '.ttf'), file: system.packaged(path) };
      file ??= new FontFile(typeface, { kind: 'font', ...entry.credit }, () => {
        const bytes = system.read(typeface.file);
        return { font: withoutGlyphNames(parse(bytes) as Font, bytes), bytes };
      });
      return file;
    };
  };
  const family: Family = { regular: lazily(entry.files.regular) };
  for (const style of FONT_STYLES) if (entry.files[style]) family[style] = lazily(entry.files[style]);
  return family;
}

/** Opens every file at once, so that a bad one is reported whether or not it is used. Throws a Fault. */
export function gameFamily(system: FileSystem, written: FontFamily, parse: ParseFont): Family {
  const { place } = written;
  const open = (style: FontStyle, file: string, weight: number): { get: () => FontFile; canBeBold: boolean } => {
    const whole = openGameFont(system, file, parse, place);
    try {
      const font = atWeight(whole, weight) ?? whole;
      const typeface = { name: `${written.name} ${style}`, file, digest: sha256(whole.bytes) };
      const opened = new FontFile(typeface, creditOf(whole.font, written.name), () => font, place);
      return { get: () => opened, canBeBold: (whole.font.variationAxes.wght?.max ?? 0) > REGULAR_WEIGHT };
    } catch {
      throw damagedFont(file, place);
    }
  };

  const regular = open('regular', written.regular, REGULAR_WEIGHT);
  const italic = written.italic ? open('italic', written.italic, REGULAR_WEIGHT) : undefined;
  const bold = written.bold ?? (regular.canBeBold ? written.regular : undefined);
  const boldItalic = written.boldItalic ?? (italic?.canBeBold ? written.italic : undefined);
  const family: Family = { regular: regular.get };
  if (italic) family.italic = italic.get;
  if (bold) family.bold = open('bold', bold, BOLD_WEIGHT).get;
  if (boldItalic) family.boldItalic = open('boldItalic', boldItalic, BOLD_WEIGHT).get;
  return family;
}

/** The family's nearest file to a style, slanted or thickened to make up the rest. */
export function nearestStyle(family: Family, bold: boolean, italic: boolean): StyledFont {
  const styled = (file: () => FontFile, thickened: boolean, slanted: boolean): StyledFont => ({
    file: file(),
    thickened,
    slanted,
    scale: 1,
  });
  if (bold && italic && family.boldItalic) return styled(family.boldItalic, false, false);
  if (italic && family.italic) return styled(family.italic, bold, false);
  if (bold && family.bold) return styled(family.bold, false, italic);
  return styled(family.regular, bold, italic);
}

function creditOf(font: Font, name: string): Credit {
  return {
    kind: 'font',
    work: font.getName('preferredFamily') ?? font.familyName ?? name,
    by: font.getName('designer') ?? font.getName('manufacturer') ?? undefined,
    license: font.getName('licenseURL') ?? undefined,
  };
}
