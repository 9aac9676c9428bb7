import type { Drawing } from '../core/drawing.ts';
import { grow, mirrorAcross, type Rect, rectOf, type Size, transformRect } from '../core/geometry.ts';
import type { PieceSet } from '../core/kit.ts';
import { offsetPath } from '../core/offset.ts';
import { outlinePath, type Path, type PieceShape, transformPath } from '../core/path.ts';
import type { ComponentPrint } from '../core/print.ts';
import { CUT_LINE_OFFSET, type TickPositions } from './marks.ts';

/** Anything that is cut from a sheet: a card, a standee's strip, a booklet's two pages. */
export interface Cutout {
  front: Drawing;
  back?: Drawing | undefined;
  /** A closed path round the front, for a shape of its own. Cutouts with the same edge share one object. */
  edge?: Path | undefined;
}

/** How a component's cutouts are cut. */
export interface CutSpec {
  /** Rectangles are cut with straight lines from edge to edge. Any other shape is cut out along its outline. */
  shape: PieceShape;
  radius: number;
  /** Closed paths, in the front's coordinates. */
  holes?: Path | undefined;
  /** How far the artwork runs past the trim. */
  bleed: number;
  marks: ComponentPrint['marks'];
  folds?: TickPositions | undefined;
}

/** A component's cutouts, one for each copy. They are all of one size. */
export interface CutoutSet {
  size: Size;
  cutouts: Cutout[];
  spec: CutSpec;
}

/** They have no backs if only fronts are printed. */
export function pieceCutouts({ size, pieces, print, shape, radius, holes, bleed }: PieceSet): CutoutSet {
  const cutouts = pieces.flatMap(({ front, back, edge, count }) =>
    Array<Cutout>(count).fill({ front, back: print.sides === 'fronts' ? undefined : back, edge }),
  );
  // A rectangle with a notch cannot be cut with straight lines.
  const isNotched = shape === 'rect' && pieces.some(({ edge }) => edge);
  return { size, cutouts, spec: { shape: isNotched ? 'path' : shape, radius, holes, bleed, marks: print.marks } };
}

/** Exactly where a cutout is cut, in its front's coordinates. The holes are in the CutSpec. */
export function edgeOf({ front, edge }: Cutout, { shape, radius }: CutSpec): Path {
  return edge ?? outlinePath(shape, rectOf(front), radius);
}

/** What is printed of one side, in that side's coordinates. `area` is the front's trim plus the bleed that has room. */
export function clipOf({ front, edge }: Cutout, { shape }: CutSpec, area: Rect, side: 'front' | 'back'): Path {
  const mirror = mirrorAcross(front);
  if (!edge) return outlinePath(shape, side === 'front' ? area : transformRect(mirror, area));
  const clip = offsetPath(edge, -area.x);
  return side === 'front' ? clip : transformPath(mirror, clip);
}

/** The lines to cut along by hand, in the front's coordinates. A rectangle has crop marks instead of an edge. */
export function outlineMarks({ front, edge }: Cutout, { shape, holes = [], marks }: CutSpec): Path {
  if (marks === 'none') return [];
  const outside = marks === 'crop' ? CUT_LINE_OFFSET : 0;
  const aroundHoles = offsetPath(holes, -outside);
  if (shape === 'rect') return aroundHoles;
  return [...(edge ? offsetPath(edge, outside) : outlinePath(shape, grow(rectOf(front), outside))), ...aroundHoles];
}
