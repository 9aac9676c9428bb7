import { sha256 } from 'js-sha256';
import PDFDocument from 'pdfkit';
import type { FontLibrary } from '../../assets/fonts/font-library.ts';
import { concatBytes } from '../../core/bytes.ts';
import type { PrintFile } from '../../core/kit.ts';
import type { Host } from '../../host.ts';

// pdfkit has no public API for forms, glyph runs or masks. All use of its internals is in this file.

/** In pdfkit's convention: a JavaScript string becomes a PDF name, and `pdfString` makes a PDF string. */
export type Dictionary = Record<string, unknown>;

/** An indirect PDF object. Other objects can refer to it before `end` writes it. */
export interface Reference {
  id: number;
  data: Dictionary;
  end(stream?: Uint8Array): void;
}

export interface FontSubset {
  reference: Reference;
  fontGlyphCount: number;
  /** Adds a glyph under a new code, which is copied as `characters`. The width is in thousandths of an em. */
  add(glyph: number, characters: string): { code: number; width: number };
}

const ID_BYTES = 16;

type Font = ReturnType<FontLibrary['open']>;

interface PdfkitInternals {
  _root: { data: Dictionary & { Pages: Reference & { data: { Kids: Reference[]; Count: number } } } };
  _font: { subset: { glyphs: number[] }; widths: number[]; unicode: number[][]; scale: number; ref(): Reference };
  _id: Uint8Array;
  info: Dictionary;
  ref(data: Dictionary): Reference;
  font(font: Font): void;
  endMetadata(): void;
  endMarkings(): void;
  end(): void;
}

export function pdfString(characters: string): unknown {
  return new String(characters);
}

/** A name for the Info dictionary, where pdfkit would write a JavaScript string as a PDF string. */
export function pdfName(name: string): unknown {
  return { [Symbol.toStringTag]: 'Name', toString: () => `/${name}` };
}

/** Writes the objects of one PDF. */
export class PdfObjects {
  readonly #document: PdfkitInternals;
  readonly #deflate: Host['deflate'];
  readonly #chunks: Uint8Array[] = [];
  /** Of all that is written, for a file that needs an id of its own. */
  #hash: ReturnType<typeof sha256.create> | undefined;

  constructor({ title, authors, language }: PrintFile, deflate: Host['deflate'], isPdfX = false) {
    this.#deflate = deflate;
    this.#hash = isPdfX ? sha256.create() : undefined;
    const receive = (chunk: Uint8Array): void => {
      this.#chunks.push(chunk);
      this.#hash?.update(chunk);
    };
    // pdfkit is a different kind of stream in Node and in a browser, but both write through `push`.
    class Document extends PDFDocument {
      push(chunk: Uint8Array | null): boolean {
        if (chunk) receive(chunk);
        return true;
      }
    }
    const info = { Title: title, Creator: 'Trowel', ...(authors.length > 0 && { Author: authors.join(', ') }) };
    this.#document = new Document({
      pdfVersion: isPdfX ? '1.6' : '1.7',
      autoFirstPage: false,
      font: null as unknown as string,
      lang: language,
      info: { ...info, CreationDate: new Date(0) },
    }) as unknown as PdfkitInternals;
    // Builds must be reproducible, so the file has no date, and no XMP metadata (which needs a date).
    delete this.#document.info.CreationDate;
    this.#document.endMetadata = () => {};
    // pdfkit would try to finish the structure tree, which `Structure` has written.
    this.#document.endMarkings = () => {};
  }

  reserve(): Reference {
    return this.#document.ref({});
  }

  /** Adds a page to the page tree. Its dictionary is written later, by `write`. */
  reservePage(): Reference {
    const pages = this.#document._root.data.Pages;
    const page = this.#document.ref({ Type: 'Page', Parent: pages });
    pages.data.Count = pages.data.Kids.push(page);
    return page;
  }

  write(data: Dictionary, reference: Reference = this.reserve()): Reference {
    Object.assign(reference.data, data);
    reference.end();
    return reference;
  }

  /** `encoded` must already be encoded with the dictionary's `Filter`. */
  writeStream(data: Dictionary & { Filter: string }, encoded: Uint8Array): Reference {
    const reference = this.#document.ref(data);
    reference.end(encoded);
    return reference;
  }

  writeUncompressed(data: Dictionary, bytes: Uint8Array): Reference {
    const reference = Object.assign(this.#document.ref(data), { compress: false });
    reference.end(bytes);
    return reference;
  }

  writeDeflated(data: Dictionary, bytes: Uint8Array): Reference {
    return this.writeStream({ Filter: 'FlateDecode', ...data }, this.#deflate(bytes));
  }

  subset(font: Font): FontSubset {
    this.#document.font(font);
    const [embedded, hash] = [this.#document._font, this.#hash];
    return {
      reference: embedded.ref(),
      fontGlyphCount: font.numGlyphs,
      add(glyph, characters) {
        // Not `includeGlyph`, which gives each glyph one code: the missing-glyph box stands for many characters.
        const code = embedded.subset.glyphs.push(glyph) - 1;
        const width = font.getGlyph(glyph).advanceWidth * embedded.scale;
        embedded.widths[code] = width;
        embedded.unicode[code] = Array.from(characters, (character) => character.codePointAt(0) ?? 0);
        // Fonts are written last, after the file's id has been chosen.
        hash?.update(`${font.postscriptName} ${glyph} `);
        return { code, width };
      },
    };
  }

  /** For PDF/X, after the pages: adds to the Info dictionary, and sets the file's id from its content. It is in hex. */
  identify(info: Dictionary): string {
    Object.assign(this.#document.info, info);
    const id = sha256.array(`${this.#hash?.hex()} ${JSON.stringify(this.#document.info)}`).slice(0, ID_BYTES);
    this.#hash = undefined;
    this.#document._id = Uint8Array.from(id);
    return id.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  }

  end(catalog: Dictionary, viewerPreferences: Dictionary): void {
    Object.assign(this.#document._root.data, catalog, { ViewerPreferences: this.#document.ref(viewerPreferences) });
    this.#document.end();
  }

  /** The bytes written since this was last called. */
  drain(): Uint8Array {
    return concatBytes(this.#chunks.splice(0));
  }
}
