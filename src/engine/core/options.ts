import type { PrintSettings } from './print.ts';

/** The command line's print options. Lengths are text, as in a game file. */
export interface PrintOptions {
  only?: string[] | undefined;
  paper?: string | undefined;
  /** Perforated cards or labels for cards and tokens, such as `avery-5371`, or `none`. */
  stock?: string | undefined;
  sides?: PrintSettings['sides'] | undefined;
  flip?: PrintSettings['flip'] | undefined;
  bleed?: string | undefined;
  marks?: PrintSettings['marks'] | undefined;
  margin?: string | undefined;
  backOffset?: string | undefined;
  ink?: PrintSettings['ink'] | undefined;
  blanks?: number | undefined;
  /** Lets components share sheets. */
  pack?: boolean | undefined;
}

export const PRINT_OPTIONS = [
  'only',
  'paper',
  'stock',
  'sides',
  'flip',
  'bleed',
  'marks',
  'margin',
  'backOffset',
  'ink',
  'blanks',
  'pack',
] as const;

/** For a table, a folder of pictures or a Markdown file that has no game file. Each stands for keys of a game file. */
export interface SourceOptions {
  /** Columns that are not printed. An item may also be a list with commas between. */
  hide?: string[] | undefined;
  /** The size of a card or a page, such as `tarot` or `63x88mm`. */
  size?: string | undefined;
  /** A built-in design for the cards' fronts and backs, such as `trading-card`. */
  look?: string | undefined;
  /** A text file's encoding, such as `windows-1252`. */
  encoding?: string | undefined;
  /** A workbook's sheets, or a YAML or JSON file's lists. Several give a component each. */
  sheet?: string[] | undefined;
}

export const SOURCE_OPTIONS = ['hide', 'size', 'look', 'encoding', 'sheet'] as const;

/** What every command takes. */
export interface Options extends PrintOptions, SourceOptions {
  /** Only the pieces of these rows, each given by its id or name. */
  rows?: string[] | undefined;
  /** Editions to apply, in order. */
  edition?: string[] | undefined;
  /** Changes to the game, each as `path=value`. */
  set?: string[] | undefined;
  /** Makes warnings fail the run. */
  strict?: boolean | undefined;
  /** More folders that the game may read. */
  root?: string[] | undefined;
  /** False neither reads nor writes the cache of pictures and builds. */
  cache?: boolean | undefined;
  /** False ignores the printer options that this user has saved. */
  defaults?: boolean | undefined;
  /** What relative paths start from. By default, the process's own folder. */
  cwd?: string | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Progress {
  /** A component's or file's name. */
  task: string;
  done: number;
  total: number;
}
