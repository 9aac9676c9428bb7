import { error, Fault } from '../../core/diagnostic.ts';
import { LIMITS } from '../../core/limits.ts';
import type { DocumentComponent } from '../../load/game.ts';
import { columnWidth, type DocumentStyle, textArea } from './style.ts';

/** Most fonts are a little wider, so the estimate is below the true page count. */
const LETTER_WIDTH_EM = 0.38;
/**
 * A word, or a line end after which Markdown starts a paragraph, a list item or a table's row. Only a word's first 30
 * letters count: anything longer is probably a URL or an embedded picture, which is not printed as text.
 */
const WORD_OR_BREAK = /(?<!\S)\S{1,30}|\n(?=[ \t]{0,40}(?:\n|[-*+|] |\d{1,9}[.)] ))/g;

export function tooManyPages({ name, place }: DocumentComponent): Fault {
  const message = `"${name}" runs past the limit of ${LIMITS.pagesPerDocument.toLocaleString('en')} pages a document`;
  return new Fault(error('limit', message, place, 'split it into several booklets'));
}

/** Estimates whether the words alone exceed the page limit. Laying them out to find out could exhaust the memory. */
export function isClearlyTooLong(markdown: string, style: DocumentStyle): boolean {
  const lettersPerLine = columnWidth(style) / (LETTER_WIDTH_EM * style.fontSize);
  const linesPerPage = (style.columns * textArea(style, 1).height) / (style.fontSize * style.lineHeight);
  let [lines, letters] = [0, 0];
  for (const [word] of markdown.matchAll(WORD_OR_BREAK)) {
    if (word === '\n') [lines, letters] = [lines + Math.ceil(letters / lettersPerLine), 0];
    else letters += word.length + 1;
    if (lines + letters / lettersPerLine > LIMITS.pagesPerDocument * linesPerPage) return true;
  }
  return false;
}
