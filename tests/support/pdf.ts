import { readFile } from 'node:fs/promises';
import type { Box, Image, Point, Shape, Word } from './pdf-marks.ts';
import { boxRound, cornersOf, MM_PER_POINT, readMarks } from './pdf-marks.ts';
import { getDocument } from './pdfjs.ts';
import { Raster } from './raster.ts';

export type { Box, Image, Point, Shape, Word };

/** Either `url`, or the `page` that it leads to. */
export interface PdfLink extends Box {
  url?: string;
  page?: number;
}

export interface PdfBookmark {
  title: string;
  page: number;
  children: PdfBookmark[];
}

/** A page as pdf.js reads it. Lengths are millimetres from its top left corner. */
export class PdfPage {
  width: number;
  height: number;
  /** As a viewer would copy it, with one space between words, and lines too. */
  text: string;
  /** The same, line by line. */
  lines: string[];
  /** These three are in the order of painting. */
  words: Word[];
  images: Image[];
  paths: Shape[];
  links: PdfLink[];
  /** Draws the page: `(await page.raster()).colorAt(10, 20)`. */
  raster: (dpi?: number) => Promise<Raster>;

  /** Every place where these whole words stand in a row. */
  findAll(phrase: string): Word[] {
    const wanted = phrase.trim().split(/\s+/);
    return this.words.flatMap((first, index) => {
      const row = this.words.slice(index, index + wanted.length);
      if (!wanted.every((text, at) => row[at]?.text === text)) return [];
      return { ...first, ...boxRound(row.flatMap(cornersOf)), text: phrase };
    });
  }

  /** The one place where they do. */
  find(phrase: string): Word {
    const found = this.findAll(phrase);
    if (found.length !== 1) throw new Error(`"${phrase}" is there ${found.length} times, in: ${this.text}`);
    return found[0];
  }

  centreOf(phrase: string): Point {
    return this.find(phrase).centre;
  }

  /** Degrees clockwise. */
  angleOf(phrase: string): number {
    return this.find(phrase).angle;
  }
}

export interface Pdf {
  bytes: Buffer;
  pages: PdfPage[];
  /** Counting from 1. */
  page(number: number): PdfPage;
  text: string;
  /** `Title`, `Author`, `Language` and so on. */
  info: Record<string, unknown>;
  /** `Duplex`, `PrintScaling` and so on. */
  preferences: Record<string, unknown>;
  bookmarks: PdfBookmark[];
}

export const TEXT_ONLY = { marksOn: [] };

/**
 * Reads a PDF back with pdf.js, which shares no code with what wrote it. Finding `words`, `images` and `paths` decodes
 * every picture, so for a long file `marksOn` can list the pages that need them.
 */
export async function readPdf(source: Uint8Array | string, { marksOn = undefined } = {}): Promise<Pdf> {
  const bytes = typeof source === 'string' ? await readFile(source) : Buffer.from(source);
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0, stopAtErrors: true }).promise;
  const pageOf = async (destination) => (await document.getPageIndex(destination[0])) + 1;
  const bookmarksOf = (entries): Promise<PdfBookmark[]> =>
    Promise.all(
      entries.map(async ({ title, dest, items }) => ({
        title,
        page: await pageOf(dest),
        children: await bookmarksOf(items),
      })),
    );
  const pages: PdfPage[] = [];
  for (let number = 1; number <= document.numPages; number++)
    pages.push(await readPage(document, number, pageOf, marksOn?.includes(number) ?? true));
  return {
    bytes,
    pages,
    page(number) {
      if (!pages[number - 1]) throw new Error(`there is no page ${number}, only ${pages.length}`);
      return pages[number - 1];
    },
    text: pages.map((page) => page.text).join('\n'),
    info: (await document.getMetadata()).info as Record<string, unknown>,
    preferences: ((await document.getViewerPreferences()) ?? {}) as Record<string, unknown>,
    bookmarks: await bookmarksOf((await document.getOutline()) ?? []),
  };
}

async function readPage(document, number: number, pageOf, withMarks: boolean): Promise<PdfPage> {
  const page = await document.getPage(number);
  const viewport = page.getViewport({ scale: MM_PER_POINT });
  const lines = (await page.getTextContent()).items
    .map((item) => item.str + (item.hasEOL ? '\n' : ''))
    .join('')
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const links: PdfLink[] = [];
  for (const { rect, url, unsafeUrl, dest } of await page.getAnnotations()) {
    const [x, y, right, bottom] = viewport.convertToViewportRectangle(rect);
    const box = boxRound([
      { x, y },
      { x: right, y: bottom },
    ]);
    links.push(dest ? { ...box, page: await pageOf(dest) } : { ...box, url: url ?? unsafeUrl });
  }
  const raster = async (dpi = 100) => {
    const view = page.getViewport({ scale: dpi / 72 });
    const { canvas } = document.canvasFactory.create(Math.ceil(view.width - 1e-3), Math.ceil(view.height - 1e-3));
    await page.render({ canvas, viewport: view }).promise;
    const raw = { width: canvas.width, height: canvas.height, channels: 4 } as const;
    // A copy, because the canvas's own memory is freed with it, even while sharp is reading that.
    return Raster.of(Buffer.from(canvas.data()), dpi, { raw });
  };
  const { width, height } = viewport;
  return Object.assign(
    new PdfPage(),
    { width, height, lines, text: lines.join(' '), links, raster },
    withMarks && (await readMarks(page)),
  );
}
