import { sha256 } from 'js-sha256';
import type { Assets } from '../../assets/assets.ts';
import { PRINT_DPI } from '../../assets/pictures/prepared-image.ts';
import { BLACK } from '../../core/color.ts';
import type { Group } from '../../core/drawing.ts';
import type { Rect, Size } from '../../core/geometry.ts';
import { prefetch } from '../../core/prefetch.ts';
import { blurAsSvg } from '../blurs.ts';
import type { Repeats } from '../find-repeats.ts';
import { paintConcurrency } from '../png.ts';
import { channelsOf } from './colors.ts';
import { writeTintedImage } from './images.ts';
import type { Reference } from './objects.ts';
import type { PdfResources } from './resources.ts';

// PDF has no blur. So a soft shadow is a small picture, drawn by the same SVG filter that the preview uses.

interface BlurImage extends Size {
  /** Deflated. Dropped once it is in the PDF. */
  opacities: Uint8Array | undefined;
  reference?: Reference;
}

/** Writes each page's soft shadows into the PDF, while drawing the next few. Equal ones are drawn and stored once. */
export class PdfBlurs {
  readonly #images = new Map<string, Promise<BlurImage>>();
  readonly #pending: AsyncGenerator<[Repeats['blurs'][number], { image: BlurImage; box: Rect }]>;
  readonly #pages: number[];
  readonly #assets: Assets;
  readonly #shared: PdfResources;
  #written = 0;

  constructor(blurs: Repeats['blurs'], assets: Assets, shared: PdfResources) {
    this.#assets = assets;
    this.#shared = shared;
    this.#pages = blurs.map(({ page }) => page);
    this.#pending = prefetch(blurs, paintConcurrency(assets), ({ group, scale }) => this.#draw(group, scale));
  }

  async writeFor(page: number): Promise<void> {
    for (; this.#pages[this.#written] === page; this.#written++) {
      const { value, done } = await this.#pending.next();
      if (done) return;
      const [{ group }, { image, box }] = value;
      const [color = []] = channelsOf([group.blur?.color ?? BLACK], this.#shared.ink);
      if (image.opacities) image.reference = writeTintedImage(this.#shared.objects, image, color, image.opacities);
      image.opacities = undefined;
      if (image.reference) this.#shared.blurs.set(group, { reference: image.reference, box });
    }
  }

  async #draw(group: Group, scale: number): Promise<{ image: BlurImage; box: Rect }> {
    const { svg, pixels, box } = await blurAsSvg(group, this.#assets, { dpi: scale * PRINT_DPI });
    // The SVG has only the likeness of a CMYK colour, which different inks may share.
    const key = sha256(`${group.blur?.color.cmyk} ${svg}`);
    const image = this.#images.get(key) ?? this.#rasterize(svg, pixels);
    this.#images.set(key, image);
    return { image: await image, box };
  }

  async #rasterize(svg: string, size: Size): Promise<BlurImage> {
    return { ...size, opacities: await this.#assets.pictures.deflatedOpacities(svg) };
  }
}
