import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GradientError, parseFill } from '../../src/engine/core/gradient.ts';
import { shadingOf } from '../../src/engine/core/shading.ts';
import { exportFolder } from '../export/helpers.ts';
import { cardFiles, cardPngs, farthest } from '../face/support.ts';
import { lacksChromium, sharedChromium } from '../support/chromium.ts';
import { folderOf } from '../support/game.ts';
import { lacksPoppler, popplerRaster, Raster } from '../support/raster.ts';

const percent = (min, max) => fc.integer({ min, max }).map((amount) => `${amount}%`);
const color = fc.constantFrom(
  'red',
  'navy',
  '#ffd700',
  'teal',
  'white',
  'transparent',
  'rgba(0, 160, 60, 0.4)',
  '#f0f8',
);
const position = fc.oneof(percent(-40, 140), fc.constantFrom('0', '50%', '100%', '12mm'));
const stop = fc.tuple(color, fc.array(position, { maxLength: 2 })).map((parts) => parts.flat().join(' '));
const direction = fc.oneof(
  fc.integer({ min: -400, max: 400 }).map((degrees) => `${degrees}deg`),
  fc.constantFrom('', '0.3turn', 'to right', 'to top', 'to top left', 'to right bottom', 'to bottom left'),
);
const extent = fc.constantFrom('', 'closest-side', 'closest-corner', 'farthest-side', 'farthest-corner');
const size = fc.oneof(
  fc.tuple(fc.constantFrom('', 'circle', 'ellipse'), extent),
  fc.tuple(percent(10, 90), percent(10, 90)),
  fc.constant(['circle', '15mm']),
);
const centre = fc.oneof(
  fc.tuple(percent(10, 90), percent(10, 90)).map(([x, y]) => `at ${x} ${y}`),
  fc.constantFrom('', 'at center', 'at 10mm 20mm', 'at -20% 130%'),
);
const opening = fc.oneof(
  fc.tuple(fc.constant('linear'), direction),
  fc.tuple(
    fc.constant('radial'),
    fc.tuple(size, centre).map((words) => words.flat().join(' ').trim()),
  ),
);
const gradient = fc
  .tuple(opening, fc.array(stop, { minLength: 2, maxLength: 4 }))
  .map(([[kind, shape], stops]) => `${kind}-gradient(${[shape, ...stops].filter(Boolean).join(', ')})`);

describe.skipIf(lacksChromium() || lacksPoppler())('beside Chromium', () => {
  /** CSS's own resolution. A card of 2.5 x 1.5 in is then 240 x 144 pixels, and its bleed is 12. */
  const DPI = 96;
  const [WIDTH, HEIGHT, BLEED] = [240, 144, 12];

  /** The share of pixels that differ plainly. Along a sudden change of colour, some may. */
  function shareDiffering(ours: Raster, offset: number, theirs: Raster, top: number): number {
    let count = 0;
    const pixel = ({ data, width }, x, y) => data.subarray(3 * (y * width + x), 3 * (y * width + x + 1));
    for (let y = 0; y < HEIGHT; y += 2)
      for (let x = 0; x < WIDTH; x += 2)
        if (farthest(pixel(ours, x + offset, y + offset), pixel(theirs, x, top + y)) > 14) count++;
    return count / ((WIDTH * HEIGHT) / 4);
  }

  test('any gradient looks as CSS draws it, in a PNG and in the PDF', async () => {
    const gradients = [
      'linear-gradient(to right, red 50%, blue 50%)',
      'linear-gradient(red 100%, blue 100%)',
      'linear-gradient(red 0, blue 0)',
      'radial-gradient(circle at top left, red -20%, transparent 60%, blue 130%)',
      'radial-gradient(at right, gold, transparent)',
      ...new Set(fc.sample(gradient, { seed: 5, numRuns: 50 })),
    ];
    const browser = await sharedChromium();
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT * gradients.length } });
    onTestFinished(() => page.close());
    const boxes = gradients.map((css) => `<div style="height:${HEIGHT}px;background:${css}"></div>`);
    await page.setContent(`<body style="margin:0">${boxes.join('')}`);
    const expected = await Raster.of(await page.screenshot(), DPI);

    const keys = { size: '2.5x1.5in', data: gradients.map((css, index) => ({ id: `g${100 + index}`, css })) };
    const front = { background: '{{css}}' };
    const pngs = await cardPngs(front, keys, DPI);
    const bytes = readFileSync((await exportFolder('press', folderOf(cardFiles(front, keys)))).path('cards.pdf'));
    const wrong = [];
    for (const [index, css] of gradients.entries()) {
      const drawn = {
        png: [pngs[index], 0],
        poppler: [await popplerRaster(bytes, index + 1, DPI), BLEED],
      };
      for (const [name, [raster, offset]] of Object.entries(drawn)) {
        const share = shareDiffering(raster, offset, expected, index * HEIGHT);
        // poppler samples half a pixel away from where the others do.
        if (share > (name === 'png' ? 0.03 : 0.07)) wrong.push(`${name} ${share.toFixed(2)} ${css}`);
      }
    }
    expect(wrong).toEqual([]);
  });
});

test('a gradient with any typing mistake is refused, or has stops in order and a finite position', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ',', '(', ')', ' ', '-', '%', '9', '0', 'at '));
  const side = fc.constantFrom(0, 0.001, 100, 14_000);
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(gradient, edit, side, side, (css, [at, removed, added], width, height) => {
    expect(parseFill(css).gradient).toBeDefined();
    const cut = at % css.length;
    let fill: ReturnType<typeof parseFill>;
    try {
      fill = parseFill(css.slice(0, cut) + added + css.slice(cut + removed));
    } catch (thrown) {
      expect(thrown).toBeInstanceOf(GradientError);
    }
    outcomes[fill ? 'read' : 'refused']++;
    if (!fill) return;
    const { stops, transform } = shadingOf(fill.gradient, { x: 3, y: 4, width, height });
    const offsets = stops.map(({ offset }) => offset);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect([offsets[0], offsets.at(-1)]).toEqual([0, expect.closeTo(1, 9)]);
    const numbers = [
      ...transform,
      ...[fill, ...stops.map(({ color }) => color)].flatMap(({ r, g, b, a }) => [r, g, b, a]),
    ];
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 1500 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});
