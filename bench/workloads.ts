import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyWtf, makeBooklet, makeDeck, makeLookDeck } from './decks.ts';
import { type Build, type Cache, THIS_TROWEL, trowelBuild, trowelPngs, typstBuild, typstPngs } from './programs.ts';

/** Work that any built copy of Trowel can do, given its folder, and that Typst may be able to. */
export interface Workload {
  title: string;
  /** The share by which its page count may differ from Typst's. By default they must be equal. */
  pagesTolerance?: number;
  prepare(): Promise<{ trowel(home: string): Build; typst?(): Build }>;
}

/** 70 pages. */
export const RULEBOOK_CHAPTERS = 88;

export function deck(kind: 'text' | 'photo', count: number, cache: Cache = 'none'): Workload {
  return {
    title: `${count.toLocaleString('en')} ${kind} cards, ${cache === 'warm' ? 'warm' : 'no'} cache`,
    async prepare() {
      const folder = await makeDeck(kind, count);
      return { trowel: (home) => trowelBuild(home, folder, 'cards', cache), typst: () => typstBuild(folder, 'cards') };
    },
  };
}

/** The cache has every picture, but not the whole build. */
export function editedPhotoDeck(count: number): Workload {
  return {
    title: `${count} photo cards, warm cache, after an edit to a title`,
    async prepare() {
      const folder = await makeDeck('photo', count);
      const table = join(folder, 'cards.csv');
      const original = readFileSync(table, 'utf8');
      const before = (): void => writeFileSync(table, original.replace('\n', `\n${Date.now() % 1e6} `));
      return {
        trowel: (home) => ({ ...trowelBuild(home, folder, 'cards', 'warm'), before }),
        typst: () => typstBuild(folder, 'cards'),
      };
    },
  };
}

export function pngs(count: number): Workload {
  return {
    title: `${count} text cards as PNGs at 300 dpi`,
    async prepare() {
      const folder = await makeDeck('text', count);
      return { trowel: (home) => trowelPngs(home, folder), typst: () => typstPngs(folder) };
    },
  };
}

export function rulebook(chapters: number): Workload {
  return {
    title: `a rulebook of ${chapters} chapters`,
    // Typst breaks its pages by other rules.
    pagesTolerance: 0.05,
    async prepare() {
      const folder = makeBooklet(chapters);
      return {
        trowel: (home) => trowelBuild(home, folder, 'rules-read', 'none'),
        typst: () => typstBuild(folder, 'rules'),
      };
    },
  };
}

export function look(template: string): Workload {
  return {
    title: `1,000 cards in ${template}`,
    async prepare() {
      const folder = await makeLookDeck(template, 1000);
      return { trowel: (home) => trowelBuild(home, folder, 'cards', 'none') };
    },
  };
}

/** `from` is the Trowel whose copy of the game is built. An older Trowel may not be able to build a newer copy. */
export function wtf(cache: Cache, from: string = THIS_TROWEL): Workload {
  return {
    title: `WTF, ${cache === 'warm' ? 'unchanged since it was built' : 'with no cache'}`,
    async prepare() {
      const folder = copyWtf(from);
      return { trowel: (home) => trowelBuild(home, folder, 'print-and-play', cache) };
    },
  };
}
