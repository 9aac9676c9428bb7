import { OPS, Util } from './pdfjs.ts';

/** Millimetres from the page's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
  centre: Point;
}

interface Mark extends Box {
  /** The upright box round the clips in force; the mark's own box takes no account of it. */
  clip: Box;
  opacity: number;
}

/** Its box runs from the baseline up to 0.7 of the type size. */
export interface Word extends Mark {
  /** In the order on the page, so a right-to-left word reads backwards. */
  text: string;
  /** Where its baseline starts. */
  origin: Point;
  /** Degrees clockwise: 0, 90, 180 or 270 for text that is square to the page. */
  angle: number;
  mirrored: boolean;
  /** In points, as printed. */
  size: number;
  font: string;
  color: string;
}

export interface Image extends Mark {
  pixels: { width: number; height: number };
  dpi: number;
  angle: number;
}

/** A shape that is both filled and stroked may come as two. */
export interface Shape extends Mark {
  /** `#rrggbb` */
  fill?: string;
  stroke?: string;
  /** In millimetres. */
  lineWidth: number;
  dashed: boolean;
  /** The ends of its lines and curves. */
  points: Point[];
  /** Its straight pieces. */
  lines: [Point, Point][];
  /** The two ends of each curve. */
  curves: [Point, Point][];
}

export const MM_PER_POINT = 25.4 / 72;
const WORD_HEIGHT_EMS = 0.7;
const WORD_GAP_EMS = 0.15;
const FILLS = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const STROKES = [OPS.stroke, OPS.closeStroke, ...FILLS.slice(2)];
const [MOVE, LINE, CURVE] = [0, 1, 2];

export function boxRound(points: Point[]): Box {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  return { x, y, width, height, centre: { x: x + width / 2, y: y + height / 2 } };
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const right = Math.max(x, Math.min(a.x + a.width, b.x + b.width));
  const bottom = Math.max(y, Math.min(a.y + a.height, b.y + b.height));
  return boxRound([
    { x, y },
    { x: right, y: bottom },
  ]);
}

const apply = ([a, b, c, d, e, f], x, y): Point => ({ x: a * x + c * y + e, y: b * x + d * y + f });
const angleOf = ([a, b]) => (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;
const scaleOf = ([a, b]) => Math.hypot(a, b);

function trace(data: ArrayLike<number>, matrix) {
  const points: Point[] = [];
  const lines: [Point, Point][] = [];
  const curves: [Point, Point][] = [];
  let start: Point;
  for (let at = 0; at < data.length; ) {
    const kind = data[at];
    const last = points.at(-1);
    at += kind === CURVE ? 7 : kind === MOVE || kind === LINE ? 3 : 1;
    if (kind > CURVE) {
      if (last.x !== start.x || last.y !== start.y) lines.push([last, start]);
      continue;
    }
    const point = apply(matrix, data[at - 2], data[at - 1]);
    if (kind === MOVE) start = point;
    if (kind === LINE) lines.push([last, point]);
    if (kind === CURVE) curves.push([last, point]);
    points.push(point);
  }
  return { points, lines, curves };
}

/** Follows pdf.js's drawing operations for a page, and notes what lands where. */
export async function readMarks(page) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const viewport = page.getViewport({ scale: MM_PER_POINT });
  const words: Word[] = [];
  const images: Image[] = [];
  const paths: Shape[] = [];
  const saved = [];
  let state = {
    matrix: viewport.transform,
    clip: boxRound([
      { x: 0, y: 0 },
      { x: viewport.width, y: viewport.height },
    ]),
    fill: '#000000',
    stroke: '#000000',
    opacity: 1,
    lineWidth: 1,
    dashed: false,
    font: '',
    size: 0,
    spacing: 0,
  };
  let textMatrix = [1, 0, 0, 1, 0, 0];
  let pen = 0;
  let clipping = false;
  let wordEnd: Point | undefined;

  const addLetter = (text: string, width: number) => {
    const { clip, opacity, fill: color, font } = state;
    const matrix = Util.transform(state.matrix, textMatrix);
    const [origin, em] = [apply(matrix, pen, 0), state.size * scaleOf(matrix)];
    const corners = [pen, pen + width].flatMap((x) =>
      [0, WORD_HEIGHT_EMS].map((y) => apply(matrix, x, y * state.size)),
    );
    if (wordEnd && Math.hypot(origin.x - wordEnd.x, origin.y - wordEnd.y) < WORD_GAP_EMS * em) {
      const word = words.at(-1);
      Object.assign(word, boxRound([...cornersOf(word), ...corners]), { text: word.text + text });
    } else {
      const mirrored = matrix[0] * matrix[3] - matrix[1] * matrix[2] > 0;
      const manner = { angle: angleOf(matrix), mirrored, size: em / MM_PER_POINT, font, color };
      words.push({ text, ...boxRound(corners), origin, ...manner, clip, opacity });
    }
    wordEnd = apply(matrix, pen + width + state.spacing, 0);
  };

  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index];
    const { matrix, clip, opacity } = state;
    switch (operation) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        if (args[0]) state.matrix = Util.transform(matrix, args[0]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop();
        break;
      case OPS.transform:
        state.matrix = Util.transform(matrix, args);
        break;
      case OPS.setFillRGBColor:
        state.fill = args[0];
        break;
      case OPS.setStrokeRGBColor:
        state.stroke = args[0];
        break;
      case OPS.setLineWidth:
        state.lineWidth = args[0];
        break;
      case OPS.setDash:
        state.dashed = args[0].length > 0;
        break;
      case OPS.setGState:
        state.opacity *= new Map<string, number>(args[0]).get('ca') ?? 1;
        break;
      case OPS.clip:
      case OPS.eoClip:
        clipping = true;
        break;
      case OPS.constructPath: {
        const outline = trace(args[1][0] ?? [], matrix);
        const box = boxRound(outline.points);
        const fill = FILLS.includes(args[0]) ? state.fill : undefined;
        const stroke = STROKES.includes(args[0]) ? state.stroke : undefined;
        const line = { lineWidth: state.lineWidth * scaleOf(matrix), dashed: state.dashed };
        if (fill || stroke) paths.push({ ...box, ...outline, ...line, fill, stroke, clip, opacity });
        if (clipping) state.clip = overlap(clip, box);
        clipping = false;
        break;
      }
      case OPS.paintImageXObject: {
        const [, width, height] = args;
        const box = boxRound([0, 1].flatMap((x) => [0, 1].map((y) => apply(matrix, x, y))));
        const dpi = (width * 25.4) / scaleOf(matrix);
        images.push({ ...box, pixels: { width, height }, dpi, angle: angleOf(matrix), clip, opacity });
        break;
      }
      case OPS.setFont:
        state.font = (await new Promise<{ name: string }>((got) => page.commonObjs.get(args[0], got))).name;
        state.font = state.font?.replace(/^[A-Z]{6}\+/, '');
        state.size = args[1];
        break;
      case OPS.setCharSpacing:
        state.spacing = args[0];
        break;
      case OPS.setTextMatrix:
        [textMatrix, pen] = [[...args[0]], 0];
        break;
      case OPS.showText:
        for (const glyph of args[0]) {
          if (typeof glyph === 'number') {
            pen -= (glyph * state.size) / 1000;
            // However tightly two letters are kerned, they are in one word.
            if (glyph > 0 && wordEnd) wordEnd = apply(Util.transform(matrix, textMatrix), pen, 0);
            continue;
          }
          const width = (glyph.width * state.size) / 1000;
          if (glyph.unicode.trim() === '') wordEnd = undefined;
          else addLetter(glyph.unicode.replace('\u200b', ''), width);
          pen += width + state.spacing;
        }
        break;
    }
  }
  return { words, images, paths };
}
