import type { LayoutAssets } from '../../assets/assets.ts';
import type { FontRun, StyledFont } from '../../assets/fonts/font-stack.ts';
import type { Glyph, GlyphRun, Item } from '../../core/drawing.ts';
import type { Point, Rect } from '../../core/geometry.ts';
import { rectPath } from '../../core/path.ts';
import { inVisualOrder } from './direction.ts';
import { ICON_MARGIN_EM, type InlineItem } from './measure.ts';
import type { Align, Span, TextStyle } from './span.ts';
import type { WrappedLine } from './wrap.ts';

export interface LinePlacement {
  /** The left edge of the available width, and the baseline. */
  origin: Point;
  width: number;
  align: Align | undefined;
  /** Below 1 when the text has been shrunk to fit. */
  scale: number;
  /** Collects what is drawn, for a caller that treats each style or letter by itself. */
  parts?: LinePart[] | undefined;
}

/** A glyph run, an icon, or an underline or strikethrough. */
export interface LinePart {
  kind: 'glyphs' | 'inline' | 'rule';
  items: Item[];
  style: TextStyle;
  /** Of a rule or an icon. For glyphs, it is their baseline. */
  box: Rect;
  /** For all but a rule: what it draws, and its position in the line's reading order. */
  source?: { span: Span; order: number; rightToLeft: boolean };
}

/** Neighbouring glyphs that share a font, a style and a direction. */
interface TextRun {
  font: StyledFont;
  inlineItem: InlineItem;
  order: number;
  x: number;
  fontRuns: FontRun[];
  glyphCount: number;
}

/** Points that justifying adds. */
interface JustifyGaps {
  wordGap: number;
  letterGap: number;
}

/** In ems. `top` is measured downwards from the baseline. */
const UNDERLINE = { top: 0.11, height: 0.05 };
const STRIKE = { top: -0.28, height: 0.05 };
const HIGHLIGHT = { top: -0.86, height: 1.12 };
/** The most space that justifying may add between letters, in a line with no spaces. */
const MAX_LETTER_GAP_EM = 0.15;

/** Aligns a line in the available width and draws it, in as few glyph runs as its styles allow. */
export function drawLine(
  line: WrappedLine,
  placement: LinePlacement,
  assets: LayoutAssets,
): { x: number; width: number; items: Item[] } {
  const { origin, scale } = placement;
  const slack = Number.isFinite(placement.width) ? placement.width - line.width * scale : 0;
  const gaps = justifyGaps(line, placement.align === 'justify' ? slack : 0, scale);
  const { wordGap, letterGap } = gaps;
  const justified = wordGap > 0 || letterGap > 0;
  const left = origin.x + (justified ? 0 : slack * alignFactor(placement.align, line.paragraph.rightToLeft));

  const items: Item[] = [];
  let x = left;
  let run: TextRun | undefined;
  const visual = inVisualOrder(line.inlineItems);
  let position = -1;
  for (const inlineItem of visual) {
    position++;
    const order = visual === line.inlineItems ? position : line.inlineItems.indexOf(inlineItem);
    const { style } = inlineItem.span;
    if (!inlineItem.word) {
      if (run) drawRun(run, x, placement, gaps, items);
      run = undefined;
      const drawn = drawInline(inlineItem, x, placement, assets);
      if (drawn.length > 0)
        placement.parts?.push({
          kind: 'inline',
          items: drawn,
          style,
          box: inlineBox(inlineItem, x, placement),
          source: sourceOf(inlineItem, order),
        });
      decorate(drawn, style, x, x + inlineItem.width * scale, placement, items);
      x += inlineItem.width * scale;
      continue;
    }
    for (const fontRun of inlineItem.word.runs) {
      const { font, glyphs, text, advance } = fontRun;
      if (
        run &&
        !(
          sameFont(run.font, font) &&
          run.inlineItem.level === inlineItem.level &&
          sameStyle(run.inlineItem.span.style, style)
        )
      ) {
        drawRun(run, x, placement, gaps, items);
        run = undefined;
      }
      run ??= { font, inlineItem, order, x, fontRuns: [], glyphCount: 0 };
      run.fontRuns.push(fontRun);
      run.glyphCount += glyphs.length;
      x += advance * font.scale * style.size * scale + glyphs.length * (inlineItem.letterSpacing * scale + letterGap);
      if (wordGap > 0 && text === ' ') x += wordGap;
    }
  }
  if (run) drawRun(run, x, placement, gaps, items);
  return { x: left, width: justified ? placement.width : line.width * scale, items };
}

export function alignFactor(align: Align | undefined, rightToLeft: boolean): number {
  if (align === 'center') return 0.5;
  return align === 'right' || (align !== 'left' && rightToLeft) ? 1 : 0;
}

function justifyGaps({ inlineItems, end }: WrappedLine, slack: number, scale: number): JustifyGaps {
  if (slack <= 0 || end !== 'break') return { wordGap: 0, letterGap: 0 };
  const spaces = inlineItems.filter((inlineItem) => inlineItem.text === ' ').length;
  if (spaces > 0) return { wordGap: slack / spaces, letterGap: 0 };
  const glyphs = inlineItems.reduce((sum, inlineItem) => sum + (inlineItem.word?.glyphCount ?? 0), 0);
  const gap = slack / (glyphs - 1);
  const ideographic =
    inlineItems.every((inlineItem) => inlineItem.word) &&
    inlineItems.some((inlineItem) => /\p{scx=Han}/u.test(inlineItem.text));
  const smallEnough = gap <= MAX_LETTER_GAP_EM * (inlineItems[0]?.span.style.size ?? 0) * scale;
  return { wordGap: 0, letterGap: ideographic && smallEnough ? gap : 0 };
}

function sameFont(a: StyledFont, b: StyledFont): boolean {
  return (
    a === b || (a.file === b.file && a.slanted === b.slanted && a.thickened === b.thickened && a.scale === b.scale)
  );
}

function sameStyle(a: TextStyle, b: TextStyle): boolean {
  return a === b || (isSubset(a, b) && isSubset(b, a));
}

function isSubset(a: TextStyle, b: TextStyle): boolean {
  return (Object.keys(a) as (keyof TextStyle)[]).every((key) => a[key] === b[key]);
}

function drawRun(run: TextRun, right: number, placement: LinePlacement, gaps: JustifyGaps, items: Item[]): void {
  const drawn = [glyphRunOf(run, placement, gaps)];
  const { style } = run.inlineItem.span;
  placement.parts?.push({
    kind: 'glyphs',
    items: drawn,
    style,
    box: { x: run.x, y: placement.origin.y, width: right - run.x, height: 0 },
    source: sourceOf(run.inlineItem, run.order),
  });
  decorate(drawn, style, run.x, right, placement, items);
}

function sourceOf({ span, level }: InlineItem, order: number): NonNullable<LinePart['source']> {
  return { span, order, rightToLeft: level % 2 === 1 };
}

function inlineBox({ width, above, below }: InlineItem, x: number, { origin, scale }: LinePlacement): Rect {
  return { x, y: origin.y - above * scale, width: width * scale, height: (above + below) * scale };
}

function glyphRunOf(
  { font, inlineItem, x, fontRuns, glyphCount }: TextRun,
  placement: LinePlacement,
  { wordGap, letterGap }: JustifyGaps,
): GlyphRun {
  // Allocated at its final length, because the spare capacity of grown arrays adds up in a large deck.
  const glyphs = new Array<Glyph>(glyphCount);
  let filled = 0;
  for (const fontRun of fontRuns) for (const glyph of fontRun.glyphs) glyphs[filled++] = glyph;
  const texts = fontRuns.map(({ text }) => text);
  const { size, color, rise = 0 } = inlineItem.span.style;
  const run: GlyphRun = {
    kind: 'glyphs',
    typeface: font.file.typeface,
    size: size * placement.scale * font.scale,
    color,
    x,
    y: placement.origin.y - rise * placement.scale,
    glyphs,
    text: (inlineItem.level % 2 === 1 ? texts.reverse() : texts).join(''),
  };
  const letterSpacing = inlineItem.letterSpacing * placement.scale + letterGap;
  if (letterSpacing !== 0) run.letterSpacing = letterSpacing;
  if (wordGap > 0) run.wordSpacing = wordGap;
  if (font.slanted) run.slanted = true;
  if (font.thickened) run.thickened = true;
  return run;
}

function drawInline(
  { span, width, above, below }: InlineItem,
  x: number,
  { origin, scale }: LinePlacement,
  assets: LayoutAssets,
): Item[] {
  const y = origin.y - above * scale;
  if (span.kind === 'box') {
    const factor = span.drawing.width > 0 ? (width * scale) / span.drawing.width : scale;
    return [{ kind: 'group', transform: [factor, 0, 0, factor, x, y], items: span.drawing.items }];
  }
  if (span.kind !== 'icon') return [];
  const margin = ICON_MARGIN_EM * span.style.size * scale;
  const box = { x: x + margin, y, width: width * scale - 2 * margin, height: (above + below) * scale };
  return assets.icons.draw(span.name, box, span.style.color).map((item) => ({ ...item, iconName: span.name }));
}

/** Adds `drawn` to `items`, with its highlight behind it and its underline, strikethrough and link over it. */
function decorate(
  drawn: Item[],
  style: TextStyle,
  left: number,
  right: number,
  placement: LinePlacement,
  items: Item[],
): void {
  const { highlight, underline, strike, link, color } = style;
  if (!(highlight || underline || strike || link)) {
    for (const item of drawn) items.push(item);
    return;
  }
  const band = ({ top, height }: typeof UNDERLINE, size = style.size, rise = style.rise ?? 0): Rect => {
    const em = size * placement.scale;
    return {
      x: left,
      y: placement.origin.y - rise * placement.scale + top * em,
      width: right - left,
      height: height * em,
    };
  };
  const addRule = (box: Rect): void => {
    const rule: Item = { kind: 'path', path: rectPath(box), fill: color };
    items.push(rule);
    placement.parts?.push({ kind: 'rule', items: [rule], style, box });
  };
  if (highlight) items.push({ kind: 'path', path: rectPath(band(HIGHLIGHT)), fill: highlight });
  items.push(...drawn);
  if (underline) addRule(style.lineSize ? band(UNDERLINE, style.lineSize, 0) : band(UNDERLINE));
  if (strike) addRule(band(STRIKE));
  if (link) items.push({ kind: 'link', box: band(HIGHLIGHT), target: link });
}
