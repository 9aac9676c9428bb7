import { sha256 } from 'js-sha256';
import type { FontLibrary } from '../../assets/fonts/font-library.ts';
import { glyphPaths } from '../../assets/fonts/glyph-paths.ts';
import { framed } from '../../assets/pictures/prepared-image.ts';
import { type Color, hexOf } from '../../core/color.ts';
import type {
  Drawing,
  GlyphRun,
  Group,
  Item,
  PathItem,
  PictureItem,
  Shading,
  Stroke,
  Typeface,
} from '../../core/drawing.ts';
import { grow, type Rect } from '../../core/geometry.ts';
import { advanceAfter, BOLD_STROKE_EMS, SLANT } from '../../core/glyphs.ts';
import { type Path, rectPath, transformPath } from '../../core/path.ts';
import { blurredBounds, boundsOf } from '../bounds.ts';
import {
  colorForInk,
  dashOf,
  decimal,
  type Ink,
  isVisible,
  MITER_LIMIT,
  matrixText,
  placeholder,
  visibleStroke,
} from '../shared.ts';

/** A damaged picture has no entry. */
export type SvgImages = Map<PictureItem, { url: string; frame: Rect | undefined }>;

/** The blurred groups that have been drawn as pictures. */
export type SvgBlurs = Map<Group, { url: string; box: Rect }>;

/** An element of `<defs>`. */
interface Definition {
  id: string;
  markup: string;
}

/** By fontkit's object for the glyph, which lasts as long as its font. Undefined for a glyph with no ink. */
const OUTLINES = new WeakMap<object, Definition | undefined>();

/** Builds the elements of one SVG. */
export class SvgContent {
  readonly #fonts: FontLibrary;
  readonly #ink: Ink;
  readonly #repeated: ReadonlySet<Drawing | Path>;
  readonly #images: SvgImages;
  readonly #blurs: SvgBlurs;
  readonly #definitions = new Map<string, string>();
  readonly #drawings = new Map<Drawing, string>();

  constructor(fonts: FontLibrary, ink: Ink, repeated: ReadonlySet<Drawing | Path>, images: SvgImages, blurs: SvgBlurs) {
    this.#fonts = fonts;
    this.#ink = ink;
    this.#repeated = repeated;
    this.#images = images;
    this.#blurs = blurs;
  }

  /** The markup for the items, preceded by the `<defs>` that they use. */
  render(items: readonly Item[]): string {
    const body = this.#items(items);
    return `<defs>${[...this.#definitions.values()].join('')}</defs>${body}`;
  }

  #items(items: readonly Item[]): string {
    return items.map((item) => this.#item(item)).join('');
  }

  #item(item: Item): string {
    switch (item.kind) {
      case 'path':
        return this.#path(item);
      case 'glyphs':
        return this.#glyphs(item);
      case 'picture':
        return this.#picture(item);
      case 'group':
        return this.#group(item);
      case 'placed':
        return this.#placed(item.drawing);
      case 'link':
      case 'anchor':
        return '';
    }
  }

  #path({ path, fill, shading, evenOdd, stroke }: PathItem): string {
    const fillAttributes = fill ? this.#colorAttributes('fill', fill, shading) : ' fill="none"';
    return `<path d="${pathData(path)}"${fillAttributes}${evenOdd ? ' fill-rule="evenodd"' : ''}${this.#strokeAttributes(stroke)}/>`;
  }

  #glyphs(run: GlyphRun): string {
    if (run.size <= 0) return '';
    const label = `role="img" aria-label="${escapeXml(run.text)}"`;
    if (run.shading) return `<g ${label}>${this.#path(this.#asOnePath(run))}</g>`;
    const { unitsPerEm } = this.#fonts.open(run.typeface);
    const scale = run.size / unitsPerEm;
    let pen = 0;
    let letters = '';
    for (const glyph of run.glyphs) {
      const outline = this.#outline(run.typeface, glyph.id);
      const [x, y] = [pen / scale + glyph.dx * unitsPerEm, glyph.dy * unitsPerEm];
      if (outline) letters += `<use href="#${outline}" x="${Math.round(x * 10) / 10}" y="${decimal(y)}"/>`;
      pen += advanceAfter(glyph, run);
    }
    const transform = matrixText([scale, 0, run.slanted ? SLANT * scale : 0, -scale, run.x, run.y]);
    const boldStroke = run.thickened
      ? this.#strokeAttributes({ color: run.color, width: BOLD_STROKE_EMS * unitsPerEm, join: 'round' })
      : '';
    return `<g ${label} transform="matrix(${transform})"${this.#colorAttributes('fill', run.color)}${boldStroke}>${letters}</g>`;
  }

  /** Each `<use>` would start the gradient again. */
  #asOnePath(run: GlyphRun): PathItem {
    const { color, shading, size, thickened, typeface } = run;
    const path = glyphPaths(run, this.#fonts.open(typeface)).flatMap((glyph) =>
      transformPath(glyph.transform, glyph.path),
    );
    const stroke = thickened ? ({ color, shading, width: BOLD_STROKE_EMS * size, join: 'round' } as const) : undefined;
    return { kind: 'path', path, fill: color, shading, stroke };
  }

  #outline(typeface: Typeface, id: number): string | undefined {
    const glyph = this.#fonts.open(typeface).getGlyph(id);
    if (!OUTLINES.has(glyph)) {
      const data = glyph.path.toSVG();
      OUTLINES.set(glyph, data ? definitionOf('path', ` d="${data}"`) : undefined);
    }
    const outline = OUTLINES.get(glyph);
    return outline && this.#add(outline);
  }

  #picture(item: PictureItem): string {
    if (!isVisible(item)) return '';
    const image = this.#images.get(item);
    if (!image) return this.#items(placeholder(item.box));
    const placed = this.#image(image.url, framed(item.box, image.frame));
    return image.frame ? `<g${this.#clip(rectPath(item.box))}>${placed}</g>` : placed;
  }

  #image(url: string, { x, y, width, height }: Rect): string {
    const id = this.#define('image', ` width="1" height="1" preserveAspectRatio="none" href="${escapeXml(url)}"`);
    return `<use href="#${id}" transform="matrix(${matrixText([width, 0, 0, height, x, y])})"/>`;
  }

  #group(group: Group): string {
    const { items, transform, clip, mask, blur, opacity = 1 } = group;
    const drawn = blur && this.#blurs.get(group);
    const attributes =
      (group.element?.id ? ` data-element="${escapeXml(group.element.id)}"` : '') +
      (transform ? ` transform="matrix(${matrixText(transform)})"` : '') +
      (clip ? this.#clip(clip) : '') +
      (mask ? this.#mask(mask) : '') +
      (blur && !drawn ? this.#blur(blur.deviation, blurredBounds(group)) : '') +
      (opacity < 1 ? ` opacity="${decimal(opacity)}"` : '');
    const content = drawn ? this.#image(drawn.url, drawn.box) : this.#items(items);
    return attributes ? `<g${attributes}>${content}</g>` : content;
  }

  #placed(drawing: Drawing): string {
    if (!this.#repeated.has(drawing)) return this.#items(drawing.items);
    const id = this.#drawings.get(drawing) ?? this.#define('g', '', this.#items(drawing.items));
    this.#drawings.set(drawing, id);
    return `<use href="#${id}"/>`;
  }

  #clip(path: Path): string {
    return ` clip-path="url(#${this.#define('clipPath', '', `<path d="${pathData(path)}"/>`)})"`;
  }

  #mask(items: readonly Item[]): string {
    const attributes = ` maskUnits="userSpaceOnUse"${region(grow(boundsOf(items), 1))} mask-type="alpha"`;
    return ` mask="url(#${this.#define('mask', attributes, this.#items(items))})"`;
  }

  #blur(deviation: number, bounds: Rect): string {
    const attributes = ` filterUnits="userSpaceOnUse"${region(bounds)} color-interpolation-filters="sRGB"`;
    return ` filter="url(#${this.#define('filter', attributes, `<feGaussianBlur stdDeviation="${decimal(deviation)}"/>`)})"`;
  }

  #gradient({ kind, transform, stops }: Shading): string {
    const ends = kind === 'linear' ? 'x1="0" y1="0" x2="1" y2="0"' : 'cx="0" cy="0" r="1"';
    const attributes = ` gradientUnits="userSpaceOnUse" ${ends} gradientTransform="matrix(${matrixText(transform)})"`;
    const stop = ({ offset, color }: Shading['stops'][number]): string =>
      `<stop offset="${decimal(offset)}" stop-color="${this.#hex(color)}" stop-opacity="${decimal(color.a)}"/>`;
    return this.#define(`${kind}Gradient`, attributes, stops.map(stop).join(''));
  }

  #define(element: string, attributes: string, content = ''): string {
    return this.#add(definitionOf(element, attributes, content));
  }

  #add({ id, markup }: Definition): string {
    this.#definitions.set(id, markup);
    return id;
  }

  #strokeAttributes(wanted: Stroke | undefined): string {
    const stroke = visibleStroke(wanted);
    if (!stroke) return '';
    const { color, width, cap = 'butt', join = 'miter' } = stroke;
    const dash = dashOf(stroke).map(decimal).join(' ');
    return (
      `${this.#colorAttributes('stroke', color, stroke.shading)} stroke-width="${decimal(width)}" stroke-linecap="${cap}"` +
      ` stroke-linejoin="${join}" stroke-miterlimit="${MITER_LIMIT}"${dash && ` stroke-dasharray="${dash}"`}`
    );
  }

  #colorAttributes(property: 'fill' | 'stroke', color: Color, shading?: Shading): string {
    if (shading) return ` ${property}="url(#${this.#gradient(shading)})"`;
    const opacity = color.a < 1 ? ` ${property}-opacity="${decimal(color.a)}"` : '';
    return ` ${property}="${this.#hex(color)}"${opacity}`;
  }

  #hex(color: Color): string {
    const { r, g, b } = colorForInk(color, this.#ink);
    return hexOf({ r, g, b, a: 1 });
  }
}

/** The id is a hash of the content, so the ids of several SVGs in one web page do not conflict. */
function definitionOf(element: string, attributes: string, content = ''): Definition {
  const id = `t${sha256(`${element}${attributes}>${content}`).slice(0, 12)}`;
  return { id, markup: `<${element} id="${id}"${attributes}>${content}</${element}>` };
}

function region({ x, y, width, height }: Rect): string {
  return ` x="${decimal(x)}" y="${decimal(y)}" width="${decimal(width)}" height="${decimal(height)}"`;
}

export function pathData(path: Path): string {
  return path.map(([command, ...coordinates]) => command + coordinates.map(decimal).join(' ')).join('');
}

/** XML does not allow control characters or lone surrogates, even as character references, so they are removed. */
function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
