import { framed } from '../../assets/pictures/prepared-image.ts';
import { ByteWriter } from '../../core/byte-writer.ts';
import { utf8 } from '../../core/bytes.ts';
import type { Color } from '../../core/color.ts';
import type { Drawing, GlyphRun, Group, Item, PathItem, PictureItem, Shading, Stroke } from '../../core/drawing.ts';
import { grow, IDENTITY, type Matrix, multiply, type Rect } from '../../core/geometry.ts';
import { BOLD_STROKE_EMS } from '../../core/glyphs.ts';
import { type Path, rectPath } from '../../core/path.ts';
import { boundsOf } from '../bounds.ts';
import { dashOf, decimal, isVisible, matrixText, placeholder, visibleStroke } from '../shared.ts';
import { fillOperator, isSameFill } from './colors.ts';
import { isMarked, type MarkedGroup } from './marked-content.ts';
import type { Dictionary, Reference } from './objects.ts';
import type { PdfResources } from './resources.ts';
import { colorPattern, isOpaque, opacityMask } from './shadings.ts';
import type { PdfFont } from './text.ts';

const SEGMENT_OPERATORS = { M: 'm ', L: 'l ', C: 'c ', Z: 'h ' };
const CAPS = { butt: 0, round: 1, square: 2 };
const JOINS = { miter: 0, round: 1, bevel: 2 };

/** A change to the graphics state, as the operators before and after those that it applies to. */
interface StateChange {
  start: string;
  end: string;
}

const UNCHANGED: StateChange = { start: '', end: '\n' };

/**
 * Builds the content stream of one page or form XObject, with y pointing down. Only the fill colour and the font carry
 * over from one item to the next. A form sets both itself, so it looks the same wherever it is placed.
 */
export class PdfContent {
  readonly operators = new ByteWriter();
  readonly resources: Partial<Record<'Font' | 'XObject' | 'ExtGState' | 'Pattern', Record<string, Reference>>> = {};
  readonly #shared: PdfResources;
  #fill: Color | undefined;
  #font: { font: PdfFont; size: number } | undefined;
  /** From the current coordinates to those of the page or form. */
  #toPage: Matrix;

  constructor(shared: PdfResources, toPage: Matrix = IDENTITY) {
    this.#shared = shared;
    this.#toPage = toPage;
  }

  paint(items: readonly Item[]): this {
    for (const item of items) {
      switch (item.kind) {
        case 'path':
          this.#path(item);
          break;
        case 'glyphs':
          this.#glyphs(item);
          break;
        case 'picture':
          this.#picture(item);
          break;
        case 'group':
          if (isMarked(item)) this.#marked(item);
          else this.#group(item);
          break;
        case 'placed':
          this.#placed(item.drawing);
          break;
        case 'link':
        case 'anchor':
          // These belong to the page, not to its content.
          break;
        default:
          item satisfies never;
      }
    }
    return this;
  }

  #path(item: PathItem): void {
    const { path, fill, shading } = item;
    const stroke = visibleStroke(item.stroke);
    if (path.length === 0) return;
    const fillRule = item.evenOdd ? 'f*' : 'f';
    if (shading) this.#append(`${pathOperators(path)}${fillRule}`, this.#shadedState(shading, item));
    else if (fill && fill.a > 0) {
      this.#setFill(fill);
      this.#append(this.#pathOrForm({ kind: 'path', path }, fillRule), this.#colorState(fill));
    }
    if (stroke?.shading)
      this.#append(`${lineStyle(stroke)} ${pathOperators(path)}S`, this.#shadedState(stroke.shading, item));
    else if (stroke)
      this.#append(
        `q ${this.#strokeState(stroke)} ${this.#pathOrForm({ kind: 'path', path, stroke }, 'S')} Q`,
        this.#colorState(stroke.color),
      );
  }

  /** A path's form takes its colour and line style from where it is used. */
  #pathOrForm(item: PathItem, operator: string): string {
    const operators = (): string => `${pathOperators(item.path)}${operator}`;
    if (!this.#shared.repeated.has(item.path)) return operators();
    // The form's box must hold the stroke. Its width is rounded up, so that similar strokes share one.
    const stroke = item.stroke && { ...item.stroke, width: 2 ** Math.ceil(Math.log2(item.stroke.width)) };
    const write = (): Reference => this.#writeForm([{ ...item, stroke }], utf8(operators()));
    return this.#draw(this.#shared.form(item.path, `${operator} ${stroke?.width}`, write));
  }

  #glyphs(run: GlyphRun): void {
    if (run.glyphs.length === 0 || run.color.a <= 0 || run.size <= 0) return;
    const font = this.#shared.font(run.typeface);
    if (font !== this.#font?.font || run.size !== this.#font.size) {
      this.operators.latin1(`${this.#resourceName('Font', font.reference)} ${decimal(run.size)} Tf\n`);
      this.#font = { font, size: run.size };
    }
    if (!run.shading) this.#setFill(run.color);
    let textState = run.letterSpacing ? `${decimal(run.letterSpacing)} Tc ` : '';
    if (run.thickened) {
      const stroke = { color: run.color, width: run.size * BOLD_STROKE_EMS, join: 'round' } as const;
      textState += `${run.shading ? lineStyle(stroke) : this.#strokeState(stroke)} 2 Tr `;
    }
    const { start, end } = run.shading ? this.#shadedState(run.shading, run) : this.#colorState(run.color);
    const isSaved = textState && !run.shading;
    this.operators.latin1(`${start}${isSaved ? 'q ' : ''}${textState}BT `);
    font.show(run, this.operators);
    this.operators.latin1(` ET${isSaved ? ' Q' : ''}${end}`);
  }

  #picture(item: PictureItem): void {
    if (!isVisible(item)) return;
    const image = this.#shared.images.get(item);
    if (!image) {
      this.paint(placeholder(item.box));
      return;
    }
    const clip = image.frame ? `${pathOperators(rectPath(item.box))}W n ` : '';
    this.#append(`q ${clip}${this.#drawImage(image.reference, framed(item.box, image.frame))} Q`);
  }

  #group(group: Group): void {
    const { items, transform, clip, mask, text, opacity = 1 } = group;
    if (opacity <= 0 || items.length === 0 || clip?.length === 0 || mask?.length === 0) return;
    const [fill, font, toPage] = [this.#fill, this.#font, this.#toPage];
    const isSaved = transform || clip || mask;
    if (text) this.operators.latin1(`/Span<</ActualText${textString(text)}>>BDC\n`);
    if (isSaved) this.operators.latin1(transform ? `q ${matrixText(transform)} cm\n` : 'q\n');
    if (transform) this.#toPage = multiply(toPage, transform);
    if (clip) this.operators.latin1(`${pathOperators(clip)}W n\n`);
    if (mask) this.operators.latin1(`${this.#resourceName('ExtGState', this.#maskOf(mask))} gs\n`);
    const blurred = group.blur && this.#shared.blurs.get(group);
    if (blurred) this.#append(`q ${this.#drawImage(blurred.reference, blurred.box)} Q`, this.#opacityState(opacity));
    // The group is faded as a whole, so that its items do not show through one another.
    else if (opacity < 1 || mask || group.isolated)
      this.#append(
        this.#draw(this.#formOf(items, { Group: this.#shared.transparencyGroup })),
        this.#opacityState(opacity),
      );
    else this.paint(items);
    if (isSaved) {
      this.operators.latin1('Q\n');
      [this.#fill, this.#font, this.#toPage] = [fill, font, toPage];
    }
    if (text) this.operators.latin1('EMC\n');
  }

  #marked({ marker, items }: MarkedGroup): void {
    this.operators.latin1(`${marker}\n`);
    this.paint(items);
    this.operators.latin1('EMC\n');
  }

  #maskOf(items: readonly Item[]): Reference {
    const G = this.#formOf(items, { Group: this.#shared.transparencyGroup });
    return this.#shared.object(`alpha ${G.id}`, () =>
      this.#shared.objects.write({ Type: 'ExtGState', SMask: { Type: 'Mask', S: 'Alpha', G } }),
    );
  }

  #placed(drawing: Drawing): void {
    if (drawing.items.length === 0) return;
    if (!this.#shared.repeated.has(drawing)) this.paint(drawing.items);
    else this.#append(this.#draw(this.#shared.form(drawing, 'whole', () => this.#formOf(drawing.items))));
  }

  #formOf(items: readonly Item[], entries?: Dictionary): Reference {
    const { operators, resources } = new PdfContent(this.#shared).paint(items);
    return this.#writeForm(items, operators.bytes, { ...entries, Resources: resources });
  }

  #writeForm(items: readonly Item[], operators: Uint8Array, entries: Dictionary = { Resources: {} }): Reference {
    // A form is clipped to its box. The extra point keeps anti-aliased edges from being cut off.
    const { x, y, width, height } = grow(boundsOf(items), 1);
    const BBox = [x, y, x + width, y + height].map(decimal);
    return this.#shared.objects.writeDeflated({ Type: 'XObject', Subtype: 'Form', BBox, ...entries }, operators);
  }

  #append(operators: string, { start, end }: StateChange = UNCHANGED): void {
    this.operators.latin1(start).latin1(operators).latin1(end);
  }

  #opacityState(opacity: number): StateChange {
    if (opacity >= 1) return UNCHANGED;
    return temporaryChange(`${this.#resourceName('ExtGState', this.#shared.opacity(decimal(opacity)))} gs`);
  }

  /** The colour's opacity, or its overprint. */
  #colorState({ a, overprints }: Color): StateChange {
    return overprints
      ? temporaryChange(`${this.#resourceName('ExtGState', this.#shared.overprint())} gs`)
      : this.#opacityState(a);
  }

  /** The gradient is both the fill and the stroke colour. */
  #shadedState(shading: Shading, item: Item): StateChange {
    const pattern = this.#resourceName('Pattern', colorPattern(shading, this.#toPage, this.#shared));
    const mask = isOpaque(shading) ? undefined : opacityMask(shading, grow(boundsOf([item]), 1), this.#shared);
    const fade = mask ? `${this.#resourceName('ExtGState', mask)} gs ` : '';
    return temporaryChange(`${fade}/Pattern cs ${pattern} scn /Pattern CS ${pattern} SCN`);
  }

  #drawImage(image: Reference, { x, y, width, height }: Rect): string {
    return `${matrixText([width, 0, 0, -height, x, y + height])} cm ${this.#draw(image)}`;
  }

  #draw(object: Reference): string {
    return `${this.#resourceName('XObject', object)} Do`;
  }

  #resourceName(kind: keyof PdfContent['resources'], object: Reference): string {
    const name = `R${object.id}`;
    this.resources[kind] ??= {};
    this.resources[kind][name] = object;
    return `/${name}`;
  }

  #setFill(color: Color): void {
    const { ink } = this.#shared;
    if (this.#fill && isSameFill(this.#fill, color, ink)) return;
    this.#fill = color;
    this.operators.latin1(`${fillOperator(color, ink)}\n`);
  }

  #strokeState(stroke: Stroke): string {
    return `${fillOperator(stroke.color, this.#shared.ink).toUpperCase()} ${lineStyle(stroke)}`;
  }
}

/** Saves the graphics state before the change, and restores it afterwards. */
function temporaryChange(change: string): StateChange {
  return { start: `q ${change} `, end: ' Q\n' };
}

function lineStyle(stroke: Stroke): string {
  const { width, cap = 'butt', join = 'miter' } = stroke;
  return `${decimal(width)} w ${CAPS[cap]} J ${JOINS[join]} j[${dashOf(stroke).map(decimal).join(' ')}]0 d`;
}

/** In UTF-16, with a byte-order mark. */
function textString(text: string): string {
  return `<feff${text.replace(/[\s\S]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))}>`;
}

function pathOperators(path: Path): string {
  let operators = '';
  for (const segment of path) {
    for (let at = 1; at < segment.length; at++) operators += `${decimal(segment[at] as number)} `;
    operators += SEGMENT_OPERATORS[segment[0]];
  }
  return operators;
}
