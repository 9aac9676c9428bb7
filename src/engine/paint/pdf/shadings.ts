import { utf8 } from '../../core/bytes.ts';
import type { Shading } from '../../core/drawing.ts';
import { type Matrix, multiply, type Rect } from '../../core/geometry.ts';
import { decimal, matrixText } from '../shared.ts';
import { channelsOf, colorSpaceOf } from './colors.ts';
import type { Dictionary, Reference } from './objects.ts';
import type { PdfResources } from './resources.ts';

const COORDINATES = { linear: [0, 0, 1, 0], radial: [0, 0, 0, 0, 0, 1] };

/** A gradient's colours, to fill or stroke with. A pattern ignores the current transform, so it needs `toPage`. */
export function colorPattern(shading: Shading, toPage: Matrix, shared: PdfResources): Reference {
  const colors = shading.stops.map(({ color }) => color);
  const values = channelsOf(colors, shared.ink).map((channels) => channels.map(decimal));
  const Shading = shadingObject(shading, values, shared);
  const matrix = matrixText(multiply(toPage, shading.transform));
  return shared.object(`pattern ${Shading.id} ${matrix}`, () =>
    shared.objects.write({ Type: 'Pattern', PatternType: 2, Shading, Matrix: matrix.split(' ').map(Number) }),
  );
}

export function isOpaque({ stops }: Shading): boolean {
  return stops.every(({ color }) => color.a >= 1);
}

/** The graphics state that gives a gradient's opacity to whatever is painted within `bounds`. */
export function opacityMask(shading: Shading, { x, y, width, height }: Rect, shared: PdfResources): Reference {
  const values = shading.stops.map(({ color }) => [decimal(color.a)]);
  const grays = shadingObject(shading, values, shared);
  const [matrix, BBox] = [matrixText(shading.transform), [x, y, x + width, y + height].map(decimal)];
  return shared.object(`mask ${grays.id} ${matrix} ${BBox}`, () => {
    const Group = { S: 'Transparency', CS: 'DeviceGray' };
    const form = { Type: 'XObject', Subtype: 'Form', BBox, Group, Resources: { Shading: { S: grays } } };
    const G = shared.objects.writeDeflated(form, utf8(`${matrix} cm /S sh`));
    return shared.objects.write({ Type: 'ExtGState', SMask: { Type: 'Mask', S: 'Luminosity', G } });
  });
}

/** `values` has one, three or four channels for each stop. */
function shadingObject({ kind, stops }: Shading, values: number[][], shared: PdfResources): Reference {
  const offsets = stops.map(({ offset }) => decimal(offset));
  return shared.object(`${kind} ${offsets} ${values}`, () => {
    // A sudden change of colour is two stops at one offset, and needs no function between them.
    const steps = offsets.flatMap((end, index) => (index > 0 && end > (offsets[index - 1] ?? 0) ? [index] : []));
    const blends = steps.map(
      (index): Dictionary => ({ FunctionType: 2, Domain: [0, 1], C0: values[index - 1], C1: values[index], N: 1 }),
    );
    const Bounds = steps.slice(0, -1).map((index) => offsets[index]);
    const joined = { FunctionType: 3, Domain: [0, 1], Functions: blends, Bounds, Encode: steps.flatMap(() => [0, 1]) };
    return shared.objects.write({
      ShadingType: kind === 'linear' ? 2 : 3,
      ColorSpace: colorSpaceOf(values[0]?.length ?? 1),
      Coords: COORDINATES[kind],
      Function: blends.length === 1 ? blends[0] : joined,
      Extend: [true, true],
    });
  });
}
