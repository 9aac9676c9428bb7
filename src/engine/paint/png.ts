import type { Assets } from '../assets/assets.ts';
import { opacitiesOf } from '../assets/pictures/pixels.ts';
import { error, Fault } from '../core/diagnostic.ts';
import type { Drawing } from '../core/drawing.ts';
import { INCH } from '../core/length.ts';
import { LIMITS } from '../core/limits.ts';
import type { ImageSource } from '../host.ts';
import { blurAsSvg } from './blurs.ts';
import { paintSvg, type SvgOptions } from './svg/svg.ts';

export interface PngOptions extends Omit<SvgOptions, 'pictureUrl' | 'drawBlur'> {
  dpi: number;
}

/** The limit of the SVG renderer. */
const MAX_SIDE_PIXELS = 32_767;

/** Transparent where nothing is painted. Its size is `pixels` if given, or else the drawing's size at `dpi`. */
export async function paintPng(drawing: Drawing, assets: Assets, options: PngOptions): Promise<Uint8Array> {
  const { dpi, background, clip } = options;
  const channels = background?.a === 1 && !clip ? 'rgb' : 'rgba';
  return assets.host.images.encode(await svgSource(drawing, assets, options), { format: 'png', channels, dpi });
}

/** Like `paintPng`, but returns raw RGB pixels. The background must be opaque. */
export async function paintPixels(drawing: Drawing, assets: Assets, options: PngOptions): Promise<Uint8Array> {
  return assets.host.images.decode(await svgSource(drawing, assets, options), 3);
}

/** How opaque each pixel is, from 0 to 255, row by row. */
export async function paintOpacity(drawing: Drawing, assets: Assets, options: PngOptions): Promise<Uint8Array> {
  const data = await assets.host.images.decode(await svgSource(drawing, assets, options), 4);
  return opacitiesOf({ data });
}

/** How many pictures an export paints at once: enough to keep every core busy while one result is written. */
export function paintConcurrency({ host }: Assets): number {
  return host.images.concurrency + 1;
}

async function svgSource(drawing: Drawing, assets: Assets, options: PngOptions): Promise<ImageSource> {
  const { dpi, bleed = 0 } = options;
  const toPixels = (points: number): number => Math.max(1, Math.round(((points + 2 * bleed) * dpi) / INCH));
  const pixels = options.pixels ?? { width: toPixels(drawing.width), height: toPixels(drawing.height) };
  if (pixels.width * pixels.height > LIMITS.picturePixels || Math.max(pixels.width, pixels.height) > MAX_SIDE_PIXELS) {
    const limit = `${LIMITS.picturePixels / 1e6} megapixels or ${MAX_SIDE_PIXELS} pixels a side`;
    const message = `a PNG of ${pixels.width} x ${pixels.height} pixels is over the limit of ${limit}`;
    throw new Fault(error('limit', message, undefined, 'use a lower dpi, or a smaller piece'));
  }
  // librsvg blurs only what is inside the picture, so a shadow that crosses its edge would fade there.
  const drawBlur: SvgOptions['drawBlur'] = async (group, scale) => {
    const { svg, box } = await blurAsSvg(group, assets, { dpi: dpi * scale, ink: options.ink });
    return { box, png: await assets.host.images.encode({ kind: 'svg', svg }, { format: 'png', channels: 'rgba' }) };
  };
  return { kind: 'svg', svg: await paintSvg(drawing, assets, { ...options, pixels, drawBlur }) };
}
