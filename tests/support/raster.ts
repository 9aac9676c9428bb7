import { spawnSync } from 'node:child_process';
import sharp from 'sharp';

export type Rgb = [r: number, g: number, b: number];

/** A page or picture as pixels on white paper, addressed in millimetres. */
export class Raster {
  constructor(
    /** Red, green and blue, row by row. */
    readonly data: Buffer,
    readonly width: number,
    readonly height: number,
    readonly dpi: number,
  ) {}

  static async of(picture: Buffer, dpi: number, options = {}): Promise<Raster> {
    const flat = sharp(picture, options).flatten({ background: '#fff' }).toColourspace('srgb');
    const { data, info } = await flat.raw().toBuffer({ resolveWithObject: true });
    return new Raster(data, info.width, info.height, dpi);
  }

  rgbAt(x: number, y: number): Rgb {
    const [column, row] = [x, y].map((mm) => Math.floor((mm * this.dpi) / 25.4));
    if (column < 0 || column >= this.width || row < 0 || row >= this.height)
      throw new Error(`${x}, ${y} is off the page`);
    const at = (row * this.width + column) * 3;
    return [this.data[at], this.data[at + 1], this.data[at + 2]];
  }

  /** As `#rrggbb`. */
  colorAt(x: number, y: number): string {
    return `#${Buffer.from(this.rgbAt(x, y)).toString('hex')}`;
  }

  png(): Promise<Buffer> {
    return sharp(this.data, { raw: { width: this.width, height: this.height, channels: 3 } })
      .png()
      .toBuffer();
  }
}

/** For `test.skipIf(lacksPoppler())`. Prints the reason for the skip. */
export function lacksPoppler(): boolean {
  const lacking = spawnSync('pdftoppm', ['-v']).error !== undefined;
  if (lacking) console.warn('Skipping the tests that need poppler: pdftoppm is not installed.');
  return lacking;
}

/** Runs one of poppler's programs on a PDF given as `-`. Any complaint about the file is a failure. */
export function poppler(program: string, args: string[], pdf: Buffer): Buffer {
  const { stdout, stderr, status } = spawnSync(program, args, { input: pdf, maxBuffer: 1e9 });
  if (status !== 0 || stderr.length > 0) throw new Error(`${program}: ${stderr}`);
  return stdout;
}

/** Through a PPM, since compressing a PNG would take longer than drawing the page. */
export async function popplerRaster(pdf: Buffer, page: number, dpi: number): Promise<Raster> {
  const ppm = poppler('pdftoppm', ['-r', `${dpi}`, '-f', `${page}`, '-l', `${page}`, '-'], pdf);
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(ppm.toString('latin1', 0, 32));
  return new Raster(ppm.subarray(header.length), Number(width), Number(height), dpi);
}
