import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_STRINGS } from '../../src/engine/core/strings/strings.ts';
import { shipped } from '../../src/node/shipped.ts';
import { buildGame } from '../support/game.ts';
import { TEXT_ONLY } from '../support/pdf.ts';

const wtf = (file: string) => readFileSync(shipped(`decks/wtf/${file}`), 'utf8');
const PROSE_COLUMNS = ['name', 'place', 'date', 'material', 'size', 'purpose', 'source', 'sourceName'];
/** What a translator leaves alone: Handlebars, gaps, directives, attributes, addresses, icons, HTML and block names. */
const WORDS_OR_SYNTAX =
  /\{\{.*?\}\}|\{(?:\{\{.*?\}\}|[^{}\n])*\}|\[\[.*?\]\]|\[![A-Z]+\]|\]\((?:\{\{.*?\}\}|[^)\n])*\)|^:::.*|:[\w-]+:|<\/?\w+>|&\w+;|(\p{L}+)/gmu;

/** Turns each word into one of the same length in a language that has only the letter Q. */
const translated = (text: string) =>
  text.replace(WORDS_OR_SYNTAX, (whole, word) => (word ? 'q'.repeat(word.length) : whole));
const mapped = (map, change) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));

test('a language edition of WTF translates every printed word without copying a template', async () => {
  const base = parse(wtf('game.yaml'));
  const finds = parse(wtf('finds.yaml'), { schema: 'failsafe' });
  const components = mapped(base.components, ({ title, source }) => ({ title: translated(title), source }));
  components.cards.change = finds.map((find) => ({
    id: find.id,
    // One small picture for all, which keeps the test quick.
    image: 'dot.svg',
    plate: 'dot.svg',
    ...Object.fromEntries(PROSE_COLUMNS.filter((key) => find[key]).map((key) => [key, translated(find[key])])),
  }));
  const edition = {
    title: 'Qqq',
    strings: mapped(DEFAULT_STRINGS, translated),
    vars: { words: mapped(base.vars.words, translated) },
    components,
  };
  const { pdf, diagnostics } = await buildGame(
    {
      'game.yaml': { extends: 'wtf', editions: { q: edition } },
      'dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>',
      'rules.md': translated(wtf('rules.md')),
      'answers.md': translated(wtf('answers.md')),
    },
    { edition: ['q'] },
  );
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { text } = await pdf('print-and-play', TEXT_ONLY);
  const fonts = JSON.parse(readFileSync(shipped('fonts/catalogue.json'), 'utf8'));
  // Credited works, their makers and licences, and the paper, keep their names in any language.
  const names = [base.title, ...base.authors, base.license, ...fonts.flatMap(({ credit }) => Object.values(credit))];
  const words = names
    .sort((a, b) => b.length - a.length)
    .reduce((rest, name) => rest.replaceAll(name, ' '), text.replace(/\bA ?4\b/g, ' '))
    .match(/\p{L}+/gu);
  expect(words.length).toBeGreaterThan(5000);
  expect([...new Set(words.filter((word) => !/^q+$/i.test(word)))]).toEqual([]);
}, 180_000);
