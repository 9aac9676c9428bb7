import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { readCatalogue } from '../src/engine/assets/fonts/catalogue.ts';
import { DISK } from '../src/node/file-system.ts';
import { makePhotos, photoName } from './photos.ts';
import { Prose } from './prose.ts';
import { TYPST_PICTURES, TYPST_RULEBOOK, TYPST_SHEETS, typstCard } from './typst.ts';

/** Raise the number when the photos change, since they are kept from run to run. */
export const BENCH_FOLDER: string = join(tmpdir(), 'trowel-bench-1');

const CARD_WORDS = 30;
const SHARED_PHOTOS = 10;
const CARD_TYPES = ['Creature', 'Spell', 'Item', 'Event', 'Location'];
const CHAPTER = { paragraphs: 4, words: 70 };

/** A folder with the same cards twice over, as `game.yaml` and as `cards.typ`. Both read `cards.csv`. */
export async function makeDeck(kind: 'text' | 'photo', count: number): Promise<string> {
  const folder = join(BENCH_FOLDER, `${kind}-${count}`);
  const photos = kind === 'photo';
  copyFonts(folder);
  if (photos) await makePhotos(join(folder, 'photos'), count);
  const prose = new Prose();
  const rows = Array.from(
    { length: count },
    (_, index) => `${prose.title()},"${prose.sentences(CARD_WORDS)}"${photos ? `,photos/${photoName(index)}` : ''}\n`,
  );
  writeFileSync(join(folder, 'cards.csv'), `name,text${photos ? ',photo' : ''}\n${rows.join('')}`);
  writeFileSync(join(folder, 'game.yaml'), trowelCards(photos));
  writeFileSync(join(folder, 'cards.typ'), typstCard(photos) + TYPST_SHEETS);
  writeFileSync(join(folder, 'pictures.typ'), typstCard(photos) + TYPST_PICTURES);
  return folder;
}

/** Cards with a type, art, text and three values, in a built-in template. They share a few photos. */
export async function makeLookDeck(template: string, count: number): Promise<string> {
  const folder = join(BENCH_FOLDER, `${template}-${count}`);
  mkdirSync(folder, { recursive: true });
  await makePhotos(join(folder, 'photos'), SHARED_PHOTOS);
  const prose = new Prose();
  const rows = Array.from({ length: count }, (_, index) => {
    const [type, photo] = [CARD_TYPES[index % CARD_TYPES.length], photoName(index % SHARED_PHOTOS)];
    return `${prose.title()},${type},photos/${photo},"${prose.sentences(CARD_WORDS)}",${index % 7},${index % 9},${index % 8}\n`;
  });
  writeFileSync(join(folder, 'cards.csv'), `name,type,image,text,cost,attack,defense\n${rows.join('')}`);
  // Only this template needs it, and an older Trowel does not know `roles`.
  const roles = template === 'trading-card' ? 'roles: { type: type }, ' : '';
  const cards = `{ type: cards, size: 63x88mm, data: cards.csv, ${roles}front: ${template} }`;
  writeFileSync(join(folder, 'game.yaml'), `title: Benchmark\ncomponents:\n  cards: ${cards}\n`);
  return folder;
}

/** A folder with the same A5 rulebook twice over, as `rules.md` and as `rules.typ`. Five chapters fill four pages. */
export function makeBooklet(chapterCount: number): string {
  const folder = join(BENCH_FOLDER, `booklet-${chapterCount}`);
  copyFonts(folder);
  const prose = new Prose();
  const chapters = Array.from({ length: chapterCount }, () => ({
    title: prose.title(),
    text: Array.from({ length: CHAPTER.paragraphs }, () => prose.sentences(CHAPTER.words)).join('\n\n'),
  }));
  const markup = (heading: string): string =>
    chapters.map(({ title, text }) => `${heading} ${title}\n\n${text}\n\n`).join('');
  writeFileSync(join(folder, 'rules.md'), markup('##'));
  writeFileSync(join(folder, 'rules.typ'), TYPST_RULEBOOK + markup('='));
  writeFileSync(join(folder, 'game.yaml'), 'components:\n  rules: { type: booklet, source: rules.md }\n');
  return folder;
}

/** For Typst. */
function copyFonts(folder: string): void {
  mkdirSync(join(folder, 'fonts'), { recursive: true });
  for (const { names, files } of readCatalogue(DISK)) {
    if (names.includes('body') || names.includes('heading'))
      copyFileSync(DISK.packaged(files.regular), join(folder, 'fonts', basename(files.regular)));
  }
}

function trowelCards(photos: boolean): string {
  return `title: Benchmark
print: { paper: a4 }
components:
  cards:
    type: cards
    size: 63x88mm
    data: cards.csv
    front:
      elements:
        - { text: '{{name}}', x: 4mm, y: 4mm, width: 55mm, height: 6mm, font: heading, size: 10pt }
        - { text: '{{text}}', x: 4mm, y: 55mm, width: 55mm, height: 29mm, font: body, size: 7pt }
${photos ? "        - { image: '{{photo}}', x: 4mm, y: 11mm, width: 55mm, height: 41mm, fit: cover }\n" : ''}`;
}

/** A copy that can be edited. */
export function copyWtf(home: string): string {
  const folder = join(BENCH_FOLDER, 'wtf');
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(home, 'decks/wtf'), folder, { recursive: true });
  return folder;
}
