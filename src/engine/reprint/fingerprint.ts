import { sha256 } from 'js-sha256';
import { ByteWriter } from '../core/byte-writer.ts';
import type { Color } from '../core/color.ts';
import type { Drawing, GlyphRun, Group, Item, PathItem, PictureItem, Shading, Typeface } from '../core/drawing.ts';
import { grow, inverse, type Matrix, type Rect, rectOf, transformRect } from '../core/geometry.ts';
import { MM } from '../core/length.ts';
import type { Path } from '../core/path.ts';

// Users keep these fingerprints in printed.json. Any change to what is hashed here, or to its order, would tell every
// user to reprint their whole game, so it needs a new record format.

const HEX_DIGITS = 16;
/** How far past the trim a fingerprint looks. Every face has more bleed than this, so `--bleed` has no effect on it. */
const WINDOW_MARGIN = 2 * MM;
/** Lengths are rounded to 1/100 of a point, and ratios to 1/10,000. */
const STEPS_PER_POINT = 100;
/**
 * Not 0.5: round measurements often fall exactly on a half step, where a floating-point error would change the result.
 */
const ROUNDING_OFFSET = 0.4142;
const EPSILON = 1e-6;

/** Hashes what a Drawing looks like inside its trim. File names and source positions do not affect the hash. */
export class PrintFingerprints {
  readonly #cache = new Map<Drawing, string>();
  readonly #writer = new ByteWriter();
  /** What the current Drawing refers to, in order. Each is hashed by its content. */
  #references: (Drawing | Typeface | PictureItem)[] = [];

  of(drawing: Drawing): string {
    const cached = this.#cache.get(drawing);
    if (cached) return cached;
    const references: (Drawing | Typeface | PictureItem)[] = [];
    this.#references = references;
    this.#writer.clear();
    this.#number(drawing.width)
      .#number(drawing.height)
      .#items(drawing.items, grow(rectOf(drawing), WINDOW_MARGIN));
    const hash = sha256.create().update(this.#writer.bytes);
    const names = references.map((reference) => `${this.#contentOf(reference)}\n`).join('');
    const fingerprint = hash.update(names).hex().slice(0, HEX_DIGITS);
    this.#cache.set(drawing, fingerprint);
    return fingerprint;
  }

  /** One fingerprint for several Drawings in order, such as a booklet's pages. */
  ofAll(drawings: Drawing[]): string {
    return sha256(drawings.map((drawing) => this.of(drawing)).join('')).slice(0, HEX_DIGITS);
  }

  #contentOf(reference: Drawing | Typeface | PictureItem): string {
    if ('items' in reference) return this.of(reference);
    if ('picture' in reference) return reference.picture.digest;
    // A game's font is identified by its digest and style. A built-in font is identified by name, which stays the same
    // after an upgrade.
    return reference.digest ? `${reference.digest} ${reference.name.split(' ').at(-1)}` : reference.name;
  }

  #items(items: readonly Item[], window: Rect | undefined): void {
    for (const item of items) {
      switch (item.kind) {
        case 'path':
          this.#shape(item, window);
          break;
        case 'glyphs':
          this.#glyphs(item);
          break;
        case 'picture':
          this.#picture(item, window);
          break;
        case 'group':
          this.#group(item, window);
          break;
        case 'placed':
          this.#tag('D').#references.push(item.drawing);
          break;
        case 'link':
        case 'anchor':
          break;
      }
    }
  }

  #shape({ path, fill, shading, evenOdd, stroke }: PathItem, window: Rect | undefined): void {
    this.#tag(evenOdd ? 'E' : 'P')
      .#path(path, window)
      .#paint(fill, shading)
      .#paint(stroke?.color, stroke?.shading);
    if (!stroke) return;
    this.#number(stroke.width)
      .#text(`${stroke.cap ?? 'butt'} ${stroke.join ?? 'miter'}`)
      .#number(stroke.dash?.length ?? 0);
    for (const length of stroke.dash ?? []) this.#number(length);
  }

  #glyphs(run: GlyphRun): void {
    this.#tag('T').#text(run.text).#number(run.size).#number(run.x).#number(run.y).#paint(run.color, run.shading);
    this.#number(run.letterSpacing ?? 0).#number(run.wordSpacing ?? 0);
    this.#tag(run.slanted ? '/' : '|')
      .#tag(run.thickened ? '+' : '-')
      .#references.push(run.typeface);
  }

  /** Hashes the position of the whole picture and its visible part, because bleed changes both `crop` and `box`. */
  #picture(item: PictureItem, window: Rect | undefined): void {
    const { crop, box } = item;
    const [scaleX, scaleY] = [box.width / crop.width, box.height / crop.height];
    this.#tag('I')
      .#number(box.x - crop.x * scaleX)
      .#number(box.y - crop.y * scaleY);
    this.#number(item.picture.width * scaleX).#number(item.picture.height * scaleY);
    this.#point(box.x, box.y, window)
      .#point(box.x + box.width, box.y + box.height, window)
      .#references.push(item);
  }

  #group({ items, transform, clip, opacity = 1, mask, blur }: Group, outer: Rect | undefined): void {
    const window = outer && transform ? windowWithin(transform, outer) : outer;
    const hasEffect =
      transform !== undefined || clip !== undefined || opacity !== 1 || mask !== undefined || blur !== undefined;
    if (hasEffect) {
      const [a, b, c, d, x, y] = transform ?? [1, 0, 0, 1, 0, 0];
      this.#tag('(')
        .#point(x, y, undefined)
        .#path(clip ?? [], window);
      for (const ratio of [a, b, c, d, opacity]) this.#number(ratio * STEPS_PER_POINT);
    }
    if (blur) this.#tag('B').#number(blur.deviation);
    if (mask) {
      this.#tag('[').#items(mask, window);
      this.#tag(']');
    }
    this.#items(items, window);
    if (hasEffect) this.#tag(')');
  }

  #path(path: Path, outer: Rect | undefined): this {
    const window = outer && isAxisAligned(path) ? outer : undefined;
    for (const segment of path) {
      this.#tag(segment[0]);
      if (segment[0] === 'Z') continue;
      this.#point(segment[1], segment[2], window);
      if (segment[0] === 'C') this.#number(segment[3]).#number(segment[4]).#number(segment[5]).#number(segment[6]);
    }
    return this.#tag(';');
  }

  #point(x: number, y: number, window: Rect | undefined): this {
    if (!window) return this.#number(x).#number(y);
    this.#number(Math.min(Math.max(x, window.x), window.x + window.width));
    return this.#number(Math.min(Math.max(y, window.y), window.y + window.height));
  }

  #paint(color: Color | undefined, shading: Shading | undefined): this {
    if (!shading) return this.#color(color);
    this.#tag(shading.kind === 'linear' ? 'G' : 'R').#number(shading.stops.length);
    for (const factor of shading.transform) this.#number(factor);
    for (const stop of shading.stops) this.#number(stop.offset * STEPS_PER_POINT).#color(stop.color);
    return this;
  }

  #color(color: Color | undefined): this {
    for (const ink of color?.cmyk ?? []) this.#tag('K').#number(ink);
    return color ? this.#tag('#').#number(color.r).#number(color.g).#number(color.b).#number(color.a) : this.#tag('_');
  }

  #text(text: string): this {
    this.#number(text.length).#writer.utf8(text);
    return this;
  }

  #number(value: number): this {
    this.#writer.int32(Math.floor(value * STEPS_PER_POINT + ROUNDING_OFFSET));
    return this;
  }

  #tag(letter: string): this {
    this.#writer.latin1(letter);
    return this;
  }
}

/** Only paths of horizontal and vertical lines are ever extended into the bleed. */
function isAxisAligned(path: Path): boolean {
  let [x, y] = [0, 0];
  for (const segment of path) {
    if (segment[0] === 'C') return false;
    if (segment[0] === 'Z') continue;
    if (segment[0] === 'L' && Math.abs(segment[1] - x) > EPSILON && Math.abs(segment[2] - y) > EPSILON) return false;
    [, x, y] = segment;
  }
  return true;
}

/** The window in a group's own coordinates. Undefined for a tilted group, whose items never extend into the bleed. */
function windowWithin(transform: Matrix, window: Rect): Rect | undefined {
  const [a, b, c, d] = transform;
  if (a * d - b * c === 0 || Math.abs(a * b) > EPSILON || Math.abs(c * d) > EPSILON) return undefined;
  return transformRect(inverse(transform), window);
}
