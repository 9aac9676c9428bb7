import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DiskCache } from '../../src/node/disk-cache.ts';
import { TempStore } from '../../src/node/temp-store.ts';
import { readPdf } from '../support/pdf.ts';
import {
  box,
  distance,
  filled,
  imageFrom,
  imagesIn,
  page,
  photo,
  placed,
  QUARTERS,
  quarters,
  RED,
  scratchFolder,
  testPainter,
} from './drawings.ts';

/** Counts how often a picture's file is decoded, from now on. */
function countDecodes({ assets: { host } }) {
  const spies = [vi.spyOn(host.images, 'decode'), vi.spyOn(host.images, 'encode')];
  return () => spies.flatMap((spy) => spy.mock.calls).filter(([source]) => source.kind === 'file').length;
}

const svg = (inside) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${inside}</svg>`);
async function printPicture(bytes, crop?, painter = testPainter()) {
  const pdf = await readPdf(
    await painter.pdf([page([await painter.picture('a', bytes, box(0, 0, 20, 20), crop)], 20, 20)]),
  );
  return { bytes: pdf.bytes, image: pdf.page(1).images[0], raster: await pdf.page(1).raster() };
}
const colorError = (raster, order) =>
  Math.max(...order.map((quarter, at) => distance(raster.rgbAt(at % 2 ? 15 : 5, at < 2 ? 5 : 15), QUARTERS[quarter])));

test.each(['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'].map((order, at) => [at + 1, [...order]]))(
  'EXIF orientation %i is turned upright before it is cropped',
  async (orientation, order) => {
    const crop =
      orientation > 4 ? { x: 0, y: 150, width: 400, height: 300 } : { x: 150, y: 0, width: 300, height: 400 };
    const { raster } = await printPicture(
      await quarters(600, 400).withMetadata({ orientation }).jpeg().toBuffer(),
      crop,
    );
    expect(colorError(raster, order)).toBeLessThan(8);
  },
);

test.each([
  ['WebP', (image) => image.webp({ lossless: true }), 1],
  ['AVIF', (image) => image.avif({ effort: 0 }), 12],
  ['TIFF', (image) => image.tiff(), 8],
  ['GIF', (image) => image.gif(), 1],
  ['16-bit PNG', (image) => image.toColourspace('rgb16').png(), 2],
  ['Display P3', (image) => image.withIccProfile('p3').png(), 12],
])('%s keeps its colours, and is not enlarged', async (_name, save, allowed) => {
  const { raster, image } = await printPicture(await save(quarters(64, 64)).toBuffer());
  expect(colorError(raster, [0, 1, 2, 3])).toBeLessThan(allowed);
  expect(image.pixels).toEqual({ width: 64, height: 64 });
});

test('a CMYK JPEG keeps its colour, and its metadata is removed', async () => {
  const brown = imageFrom(300, 300, () => [150, 100, 70])
    .withIccProfile('cmyk')
    .toColourspace('cmyk');
  const jpeg = await brown
    .withExif({ IFD0: { Artist: 'SecretName' } })
    .jpeg()
    .toBuffer();
  const { raster, bytes } = await printPicture(jpeg);
  // Converting to CMYK and back shifts a colour a little.
  expect(distance(raster.rgbAt(9, 9), [150, 100, 70])).toBeLessThan(20);
  expect([jpeg.includes('SecretName'), bytes.includes('SecretName')]).toEqual([true, false]);
});

test('a crop past the edge mirrors it', async () => {
  const ramp = await imageFrom(200, 200, (x) => [x, 0, 0])
    .png()
    .toBuffer();
  const { raster } = await printPicture(ramp, { x: -100, y: 0, width: 200, height: 200 });
  for (const x of [2, 18]) expect(distance(raster.rgbAt(x, 9), [80, 0, 0])).toBeLessThan(8);
});

test('an SVG is drawn at 300 dpi, and loads no file', async () => {
  const painter = testPainter();
  const file = painter.save('beside.png', await quarters(8, 8).png().toBuffer());
  const links = ['beside.png', file].map((href) => `<image href="${href}" width="20" height="20"/>`).join('');
  const { raster, image } = await printPicture(svg(`${links}<rect width="10.5" height="20"/>`), undefined, painter);
  expect(image.pixels.width).toBe(236);
  expect([raster.colorAt(10, 9), raster.colorAt(11, 9)]).toEqual(['#000000', '#ffffff']);
});

test('grey ink gives a picture and a shape of one colour the same grey', async () => {
  const painter = testPainter();
  const picture = await painter.picture('a', await quarters(200, 200).png().toBuffer(), box(0, 0, 40, 40));
  const pdf = await painter.pdf([page([picture, filled(box(50, 0, 20, 20), RED)])], { ink: 'gray' });
  const raster = await (await readPdf(pdf)).page(1).raster();
  expect([raster.colorAt(5, 5), raster.colorAt(55, 5)]).toEqual(['#4c4c4c', '#4c4c4c']);
});

test('one photo under two names is prepared once and stored once, at its largest size', async () => {
  const [painter, bytes] = [testPainter(), await photo(900, 900).png().toBuffer()];
  const [a, b] = [
    await painter.picture('a', bytes, box(0, 0, 50.8, 50.8)),
    await painter.picture('b', bytes, box(0, 0, 9, 9)),
  ];
  const small = page([placed(page([a]), 0, 0, 0.25)]);
  const decodes = countDecodes(painter);
  const pdf = await painter.pdf([small, page([b, a])]);
  await painter.pdf([page([a])]);
  expect([imagesIn(pdf), pdf.includes('DCTDecode'), decodes()]).toEqual([1, true, 1]);
  expect((await readPdf(pdf)).page(1).images[0].pixels.width).toBe(600);
  expect((await readPdf(await painter.pdf([small]))).page(1).images[0].pixels.width).toBe(150);
});

test('a truncated photo gives a warning and a crossed box', async () => {
  const painter = testPainter();
  const { image, raster } = await printPicture(
    (await photo(400, 400).jpeg().toBuffer()).subarray(0, 5000),
    undefined,
    painter,
  );
  expect([image, raster.colorAt(10, 3)]).toEqual([undefined, '#eeeeee']);
  expect(painter.reported).toMatchObject([{ severity: 'warning', code: 'bad-picture' }]);
});

test('an empty, damaged or oversized picture is reported', async () => {
  const { assets, save, reported } = testPainter();
  const oversized = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  oversized.writeUInt32BE(0x4e204e20, oversized.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  for (const bytes of ['', 'words', '\0\0\0\x18ftypheic', oversized])
    expect(await assets.pictures.inspect(save(`${reported.length}.jpg`, bytes))).toBeUndefined();
  expect(reported.map(({ message }) => message).join('\n')).toMatch(
    /damaged.*\n.*damaged.*\n.*damaged.*\n.*20000 x 20000/,
  );
});

test('the cache, whether cold, warm, damaged or unwritable, changes no byte', async () => {
  const [folder, bytes] = [scratchFolder(), await photo(300, 300).jpeg().toBuffer()];
  onTestFinished(() => void vi.unstubAllEnvs());
  const build = async (cache) => {
    const painter = testPainter({ cache });
    const decodes = countDecodes(painter);
    const pdf = await painter.pdf([page([await painter.picture('a', bytes, box(0, 0, 20, 20))])]);
    return [pdf.toString('hex'), decodes()];
  };
  vi.stubEnv('TROWEL_CACHE_DIR', folder);
  const [pdf] = await build(false);
  expect(readdirSync(folder)).toEqual([]);
  expect([await build(true), await build(true)]).toEqual([
    [pdf, 1],
    [pdf, 0],
  ]);
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), 'x', { flag: 'a' });
  expect(await build(true)).toEqual([pdf, 1]);
  vi.stubEnv('TROWEL_CACHE_DIR', join(folder, readdirSync(folder)[0], 'below-a-file'));
  expect(await build(true)).toEqual([pdf, 1]);
});

test('a picture saved again with its old length and date is read again', async () => {
  vi.stubEnv('TROWEL_CACHE_DIR', scratchFolder());
  // The clock is a minute ahead, so the file does not count as just modified.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
  const file = join(scratchFolder(), 'a.svg');
  const widthOf = async () => (await testPainter({ cache: true }).assets.pictures.inspect(file)).width;
  const widths = [];
  for (const width of [20, 30]) {
    writeFileSync(file, `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"/>`);
    utimesSync(file, 1000, 1000);
    widths.push(await widthOf(), await widthOf());
    await setTimeout(20);
  }
  expect(widths).toEqual([20, 20, 30, 30]);
});

test('the cache stays under its size limit, and removes only its own files', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'mine.txt'), '');
  const cache = new DiskCache(folder, 5000);
  // Each write is by a new run.
  for (let key = 0; key < 90; key++) await new DiskCache(folder, 5000).set(`${key % 60}`, Buffer.alloc(100));
  expect(readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThanOrEqual(
    5000,
  );
  expect([(await cache.get('29'))?.length, readdirSync(folder).includes('mine.txt')]).toEqual([100, true]);
});

test('the temporary store gives back what did not fit in memory', async () => {
  const [store, words] = [new TempStore(4), ['one', 'two', 'three']];
  for (const word of words) await store.set(word, Buffer.from(word));
  expect(await Promise.all(words.map(async (word) => `${await store.get(word)}`))).toEqual(words);
});
