/** Coordinates are in points, with x to the right and y downwards. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** One value for each side, clockwise from the top, or for each corner, clockwise from the top left. */
export type Four<Value> = readonly [Value, Value, Value, Value];

/** As in PDF and SVG: x' = a x + c y + e, y' = b x + d y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function scaling(x: number, y: number = x): Matrix {
  return [x, 0, 0, y, 0, 0];
}

/** Swaps left and right. Every back is mirrored twice (the sheet and the piece), so its artwork reads normally. */
export function mirrorAcross({ width }: Size): Matrix {
  return [-1, 0, 0, 1, width, 0];
}

export function mirrorDown({ height }: Size): Matrix {
  return [1, 0, 0, -1, 0, height];
}

/** Clockwise on the page. Quarter turns are exact. */
export function rotation(degrees: number, about: Point = { x: 0, y: 0 }): Matrix {
  const exact = (value: number): number => (degrees % 90 === 0 ? Math.round(value) : value);
  const cos = exact(Math.cos((degrees * Math.PI) / 180));
  const sin = exact(Math.sin((degrees * Math.PI) / 180));
  return [cos, sin, -sin, cos, about.x - cos * about.x + sin * about.y, about.y - sin * about.x - cos * about.y];
}

/** The transform that does `inner` first and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const scale = a * d - b * c;
  return [d / scale, -b / scale, -c / scale, a / scale, (c * f - d * e) / scale, (b * e - a * f) / scale];
}

/** The larger of a transform's scale factors along its two axes. */
export function scaleOf(transform: Matrix | undefined): number {
  if (!transform) return 1;
  return Math.max(Math.hypot(transform[0], transform[1]), Math.hypot(transform[2], transform[3]));
}

export function transformPoint([a, b, c, d, e, f]: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The upright rectangle that holds a transformed one. */
export function transformRect(matrix: Matrix, rect: Rect): Rect {
  const [a, b, c, d, e, f] = matrix;
  const { x: left, y: top } = rect;
  const right = left + rect.width;
  const bottom = top + rect.height;
  const x = Math.min(a * left, a * right) + Math.min(c * top, c * bottom) + e;
  const y = Math.min(b * left, b * right) + Math.min(d * top, d * bottom) + f;
  return {
    x,
    y,
    width: Math.max(a * left, a * right) + Math.max(c * top, c * bottom) + e - x,
    height: Math.max(b * left, b * right) + Math.max(d * top, d * bottom) + f - y,
  };
}

export function rectOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** Larger on every side, or smaller when `by` is negative. */
export function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The largest rectangle with this ratio of width to height that fits in the middle of a box. */
export function largestInside(box: Rect, aspect: number): Rect {
  const height = Math.min(box.height, box.width / aspect);
  const { x, y } = centreOf(box);
  return { x: x - (height * aspect) / 2, y: y - height / 2, width: height * aspect, height };
}

export function sideways({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** With x and y swapped, so that code for rows also serves columns. */
export function transposed({ x, y, width, height }: Rect): Rect {
  return { x: y, y: x, width: height, height: width };
}

/** The smallest size that each of these fits in. */
export function boundingSize(sizes: readonly Size[]): Size {
  const longest = (side: keyof Size): number => sizes.reduce((most, size) => Math.max(most, size[side]), 0);
  return { width: longest('width'), height: longest('height') };
}

/** The smallest rectangle that holds the points. */
export function boundsOfPoints(points: readonly Point[]): Rect {
  const box = new BoundingBox();
  for (const { x, y } of points) box.add(x, y);
  return box.rect();
}

/** The smallest rectangle that holds the points added to it. */
export class BoundingBox {
  #left = Number.POSITIVE_INFINITY;
  #top = Number.POSITIVE_INFINITY;
  #right = Number.NEGATIVE_INFINITY;
  #bottom = Number.NEGATIVE_INFINITY;

  add(x: number, y: number): void {
    if (x < this.#left) this.#left = x;
    if (x > this.#right) this.#right = x;
    if (y < this.#top) this.#top = y;
    if (y > this.#bottom) this.#bottom = y;
  }

  rect(): Rect {
    if (this.#left > this.#right) return { x: 0, y: 0, width: 0, height: 0 };
    return { x: this.#left, y: this.#top, width: this.#right - this.#left, height: this.#bottom - this.#top };
  }
}
