import { subtagsOf } from './strings/languages.ts';

/** Languages that are written from right to left unless their tag names another script. */
const RIGHT_TO_LEFT_LANGUAGES = new Set(
  'ar acm aeb afb ajp apc arq ars ary arz arc azb bal ckb dv fa he iw ji ks lrc mzn nqo pnb prs ps rhg sd syr ug ur yi'.split(
    ' ',
  ),
);
const RIGHT_TO_LEFT_SCRIPTS = new Set('adlm arab aran hebr mand nkoo rohg samr syrc thaa'.split(' '));
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Addresses, attributes, directives, Handlebars, HTML and icons, which are in Latin letters in any language. */
const MARKDOWN_SYNTAX = /\]\([^()\n]*\)|\{[^{}\n]*\}|\[\[[^[\]\n]*\]\]|<[^<>\n]*>|https?:\S+|:[\w-]+:/g;

/** For a tag such as `he`, `ar-EG` or `pa-Arab`. */
export function isRightToLeftLanguage(tag: string): boolean {
  const [language = '', script = ''] = subtagsOf(tag);
  return /^[a-z]{4}$/.test(script) ? RIGHT_TO_LEFT_SCRIPTS.has(script) : RIGHT_TO_LEFT_LANGUAGES.has(language);
}

/** Whether more than half of the words are in Arabic, Hebrew or another right-to-left script. */
export function isMostlyRightToLeft(markdown: string): boolean {
  if (!RIGHT_TO_LEFT_LETTER.test(markdown)) return false;
  const words = markdown.replace(MARKDOWN_SYNTAX, ' ').match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  return 2 * words.filter((word) => RIGHT_TO_LEFT_LETTER.test(word)).length > words.length;
}
