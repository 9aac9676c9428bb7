import { getDocument } from './pdfjs.ts';
import { poppler } from './raster.ts';

/**
 * The tags of a PDF as pdf.js reads them. `blocks` has a line for each top-level element of each page, such as
 * `P(Take Figure[a coin] now)`. `artifacts` is each page's text that a screen reader skips.
 */
export async function readStructure(bytes: Uint8Array) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0, stopAtErrors: true }).promise;
  const [blocks, artifacts, linkTexts] = [[], [], []];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const texts = new Map();
    const open = [];
    for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
      if (item.type === 'endMarkedContent') open.pop();
      else if (item.type) open.push(item.id ?? item.tag);
      else texts.set(open[0], `${texts.get(open[0]) ?? ''} ${item.str}`);
    }
    const write = ({ role, alt, children = [], type, id }) => {
      if (type) return type === 'content' ? (texts.get(id) ?? '') : '';
      return alt === undefined ? `${role}(${tidy(children.map(write).join(' '))})` : `${role}[${alt}]`;
    };
    blocks.push(...((await page.getStructTree())?.children[0]?.children ?? []).map(write));
    artifacts.push(tidy(texts.get('Artifact') ?? ''));
    linkTexts.push(...(await page.getAnnotations()).map(({ contentsObj }) => contentsObj.str));
  }
  const { metadata, info } = await document.getMetadata();
  return { blocks, artifacts, linkTexts, language: info.Language, claimsUa: metadata?.get('pdfuaid:part') === '1' };
}

/** The text of each top-level element as poppler reads the whole tree, with no character added between its parts. */
export function readTaggedText(bytes: Buffer): string[] {
  const elements = poppler('pdfinfo', ['-struct-text', '-'], bytes)
    .toString()
    .split(/^ {2}(?=\w)/m);
  return elements.slice(1).map((element) => [...element.matchAll(/^ +"(.*)"$/gm)].map(([, text]) => text).join(''));
}

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
