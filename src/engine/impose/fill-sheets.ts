import type { Drawing, Item } from '../core/drawing.ts';
import {
  grow,
  IDENTITY,
  type Matrix,
  mirrorAcross,
  mirrorDown,
  multiply,
  type Rect,
  rectOf,
  rotation,
  transformRect,
  translation,
} from '../core/geometry.ts';
import { MM } from '../core/length.ts';
import { linePath, type Path, rectPath, transformPath } from '../core/path.ts';
import type { PrintSettings } from '../core/print.ts';
import type { Strings } from '../core/strings/strings.ts';
import { type Cutout, type CutSpec, clipOf, outlineMarks } from './cutouts.ts';
import { captionBeside, extend, roomAround } from './edges.ts';
import { type Grid, trimAt } from './grid.ts';
import { cropMarks, cutLines, foldLines, gutterMarks, ticksAround } from './marks.ts';
import type { Sheet, SheetNote, Side } from './sheet.ts';
import { areasUnderNeighbours, opaque, touchesWithInk } from './touching.ts';

export const OUTER_BLEED: number = 3 * MM;
const FOLD_LABEL_SIZE = { width: 14 * MM, height: 2.8 * MM };

/** The settings that are the same for every component of a kit. */
export interface ImposeContext {
  print: PrintSettings;
  strings: Strings;
}

/** One piece's place. Its rectangles are relative to the front's top left corner. */
interface Slot {
  front: Matrix;
  back: Matrix;
  printedArea: Rect;
  /** For an outline on a grid with gaps, which has the same bleed all round: this keeps it off its neighbours. */
  window: Rect | undefined;
  /** The clips made so far for cutouts with no edge of their own. Every sheet of a large deck shares them. */
  clips: Map<string, Path>;
}

/** The positions and marks shared by all sheets that hold the same number of cutouts. */
interface SheetLayout {
  slots: Slot[];
  marks: Item;
  notes: SheetNote[];
  caption: Rect | undefined;
}

/** Fills as many sheets as the cutouts need, placing each back so that it prints behind its front. */
export function fillSheets(cutouts: readonly Cutout[], grid: Grid, spec: CutSpec, context: ImposeContext): Sheet[] {
  const capacity = grid.columns * grid.rows;
  const flipSheet = mirrorAcross(context.print.paper);
  const sheets: Sheet[] = [];
  let layout: SheetLayout | undefined;
  for (let start = 0; start < cutouts.length; start += capacity) {
    const onSheet = cutouts.slice(start, start + capacity);
    if (layout?.slots.length !== onSheet.length) layout = sheetLayoutFor(onSheet.length, grid, spec, context);
    const { slots, marks, notes, caption } = layout;
    const [fronts, backs] = [
      placeSide('front', onSheet, slots, grid, spec),
      placeSide('back', onSheet, slots, grid, spec),
    ];
    const outlines = slots.flatMap((slot, index) =>
      onSheet[index] ? transformPath(slot.front, outlinesOf(onSheet[index], grid, spec)) : [],
    );
    const items = [...fronts, ...(grid.fold ? backs : []), marks];
    if (outlines.length > 0) items.push({ kind: 'group', items: cutLines(outlines) });
    const front: Side = { items, notes, caption };
    const back: Side = { items: backs, notes: [], caption: caption && transformRect(flipSheet, caption) };
    sheets.push({ front, back: grid.fold || backs.length === 0 ? undefined : back });
  }
  return sheets;
}

function placeSide(
  side: 'front' | 'back',
  cutouts: readonly Cutout[],
  slots: Slot[],
  grid: Grid,
  spec: CutSpec,
): Item[] {
  const faces = cutouts.map((cutout) => cutout[side]);
  const overlaps = spec.shape === 'rect' && touchesWithInk(faces, grid);
  const clipKey = `${side} ${overlaps}`;
  return slots.flatMap(({ printedArea, window, clips, [side]: transform }, index): Item[] => {
    const cutout = cutouts[index];
    if (!cutout) return [];
    let clip = cutout.edge ? undefined : clips.get(clipKey);
    if (!clip) {
      const areas = overlaps ? areasUnderNeighbours(printedArea, grid, index, slots.length) : [printedArea];
      clip = areas.flatMap((area) => clipOf(cutout, spec, area, side));
      if (!cutout.edge) clips.set(clipKey, clip);
    }
    const face = overlaps ? opaque(cutout[side], grid.piece) : cutout[side];
    if (!face || !window) return placeClipped(face, transform, clip);
    const windowClip = rectPath(side === 'front' ? window : transformRect(mirrorAcross(grid.piece), window));
    return [{ kind: 'group', transform, clip: windowClip, items: placeClipped(face, IDENTITY, clip) }];
  });
}

export function placeClipped(drawing: Drawing | undefined, transform: Matrix, clip: Path): Item[] {
  return drawing ? [{ kind: 'group', transform, clip, items: [{ kind: 'placed', drawing }] }] : [];
}

function sheetLayoutFor(count: number, grid: Grid, spec: CutSpec, context: ImposeContext): SheetLayout {
  const { frame, piece, fold } = grid;
  const trims = Array.from({ length: count }, (_, index) => trimAt(grid, index));
  const caption = captionFor(grid, count);
  const bounds = inkBounds(grid, caption?.rest ?? frame.printable);
  const acrossFold = fold === 'below' ? mirrorDown(frame) : mirrorAcross(frame);
  const backToPaper = fold
    ? multiply(frame.toPaper, acrossFold)
    : multiply(mirrorAcross(context.print.paper), frame.toPaper);
  const slots = trims.map((trim, index) => {
    const room = printedAreaOf(grid, spec, index, count, bounds);
    const outlineBleed = grid.gap ? spec.bleed : Math.min(spec.bleed, grid.bleed);
    const isRect = spec.shape === 'rect';
    const corner = translation(trim.x, trim.y);
    return {
      front: multiply(frame.toPaper, corner),
      back: multiply(multiply(backToPaper, corner), mirrorAcross(piece)),
      printedArea: isRect ? room : grow(rectOf(piece), outlineBleed),
      window: isRect || !grid.gap ? undefined : room,
      clips: new Map(),
    };
  });
  const foldLine = fold && foldLineOf(grid, caption?.rest ?? frame.printable, context.strings);
  return {
    slots,
    marks: {
      kind: 'group',
      transform: frame.toPaper,
      items: [...marksFor(trims, grid, spec, bounds), ...(foldLine?.items ?? [])],
    },
    notes: foldLine?.notes ?? [],
    caption: caption && transformRect(frame.toPaper, caption.strip),
  };
}

/** The caption has the same position on every sheet, unless only a partly filled sheet has room for it. */
function captionFor(grid: Grid, count: number): ReturnType<typeof captionBeside> {
  const { frame, block, fold, columns, rows } = grid;
  if (grid.isBlock) return undefined;
  // The empty places of a grid may be labels that are still of use.
  if (grid.gap) return captionBeside(block, frame.printable);
  const whole = extend(block, {
    right: fold === 'beside' ? frame.width - 2 * block.x - block.width : 0,
    bottom: fold === 'below' ? frame.height - 2 * block.y - block.height : 0,
  });
  const filled = { ...whole, height: (block.height * Math.ceil(count / columns)) / rows };
  return (
    captionBeside(whole, frame.printable) ?? (fold === 'below' ? undefined : captionBeside(filled, frame.printable))
  );
}

/** Where the fronts' bleed and marks may go. In a gutter fold, the backs' bleed mirrors it. */
function inkBounds({ frame, fold }: Grid, available: Rect): Rect {
  if (!fold) return available;
  const room = roomAround(available, rectOf(frame));
  const [left, top] = [fold === 'beside' ? room.right : room.left, fold === 'below' ? room.bottom : room.top];
  const right = fold === 'beside' ? frame.width / 2 : frame.width - room.right;
  const bottom = fold === 'below' ? frame.height / 2 : frame.height - room.bottom;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A piece's trim plus bleed, relative to its top left corner. Edges with no neighbour may get extra bleed. */
function printedAreaOf(grid: Grid, spec: CutSpec, index: number, count: number, bounds: Rect): Rect {
  const { columns, rows, bleed, piece, gap } = grid;
  const room = roomAround(trimAt(grid, index), bounds);
  const bleedAt = (isOuterEdge: boolean, spare: number, between = 0): number => {
    const outer = Math.max(bleed, Math.min(gap ? spec.bleed : OUTER_BLEED, spare));
    return Math.min(spec.bleed, isOuterEdge ? outer : bleed + between / 2);
  };
  const column = index % columns;
  // An empty label gets no ink.
  const places = grid.precut ? columns * rows : count;
  return extend(rectOf(piece), {
    left: bleedAt(column === 0, room.left, gap?.width),
    top: bleedAt(index < columns, room.top, gap?.height),
    right: bleedAt(column === columns - 1 || index === places - 1, room.right, gap?.width),
    bottom: bleedAt(index + columns >= places, room.bottom, gap?.height),
  });
}

function marksFor(trims: Rect[], { piece, columns, gap, precut, isBlock }: Grid, spec: CutSpec, bounds: Rect): Item[] {
  if (spec.marks === 'none' || spec.shape !== 'rect' || precut) return [];
  return [
    ...cropMarks(trims, piece, bounds, !isBlock),
    ...(gap ? gutterMarks(trims, columns, gap) : []),
    ...cutLines(spec.marks === 'lines' ? trims.flatMap((trim) => rectPath(trim, spec.radius)) : []),
    ...foldLines(spec.folds ? ticksAround(trims, spec.folds, bounds) : []),
  ];
}

/** On stock only the holes are left to cut, and `lines` shows the stock's own cuts, for a trial on plain paper. */
function outlinesOf(cutout: Cutout, { precut }: Grid, spec: CutSpec): Path {
  if (!precut) return outlineMarks(cutout, spec);
  return [...outlineMarks(cutout, { ...spec, shape: 'rect' }), ...(spec.marks === 'lines' ? precut : [])];
}

/** The line of a gutter fold, with a gap for the word "fold". */
export function foldLineOf(
  { frame, fold, block, rows, columns }: Grid,
  available: Rect,
  strings: Strings,
): { items: Item[]; notes: SheetNote[] } {
  const beside = fold === 'beside';
  const along = beside ? multiply(translation(frame.width / 2, 0), rotation(-90)) : translation(0, frame.height / 2);
  const [from, length] = beside ? [-available.y - available.height, available.height] : [available.x, available.width];
  // The word is level with the middle of a piece, where there is no crop mark.
  const middle = beside ? -block.y - block.height / rows / 2 : block.x + block.width / columns / 2;
  const box = {
    ...FOLD_LABEL_SIZE,
    x: Math.max(from, middle - FOLD_LABEL_SIZE.width / 2),
    y: -FOLD_LABEL_SIZE.height / 2,
  };
  const segment = (start: number, end: number): Path => linePath({ x: start, y: 0 }, { x: end, y: 0 });
  const line = [...segment(from, box.x), ...segment(box.x + box.width, from + length)];
  return {
    items: [{ kind: 'group', transform: along, items: foldLines(line) }],
    notes: [{ text: strings.markFold, box, transform: multiply(frame.toPaper, along), align: 'center' }],
  };
}
