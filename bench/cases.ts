import { copyWtf, makeDeck } from './decks.ts';
import { type Build, megabytesOf, pagesOf, THIS_TROWEL, trowel, trowelBuild } from './programs.ts';
import { recompileSeconds } from './recompile.ts';
import { type Cost, costOf, type Job, median, runInTurn } from './stopwatch.ts';
import { deck, editedPhotoDeck, look, pngs, RULEBOOK_CHAPTERS, rulebook, type Workload, wtf } from './workloads.ts';

export const UNITS = { time: 's', memory: 'MB', size: 'MB' } as const;
type Measure = keyof typeof UNITS;

export interface Figure {
  measure: Measure;
  ours: number;
  other: number;
  ratio: number;
}

export interface Case {
  title: string;
  run(): Promise<Figure[]>;
}

const ROUNDS = { quick: 21, usual: 7, slow: 3 };

const BESIDE_TYPST: Record<string, Workload> = {
  small: deck('text', 100),
  text: deck('text', 1000),
  large: deck('text', 10_000),
  rulebook: rulebook(RULEBOOK_CHAPTERS),
  png: pngs(100),
  photos: deck('photo', 84),
  warm: deck('photo', 84, 'warm'),
  edited: editedPhotoDeck(84),
};

export const CASES: Record<string, Case> = {
  ...mapValues(BESIDE_TYPST, besideTypst),
  rebuild: besideWorkload(wtf('warm'), wtf('none'), ROUNDS.usual),
  look: besideWorkload(look('trading-card'), look('art-card'), ROUNDS.usual),
  help: {
    title: '--help : an empty Node process',
    run: async () => compare(trowel(THIS_TROWEL, '--help'), { command: [process.execPath, '-e', ''] }, ROUNDS.quick),
  },
  'more-cards': besideWorkload(deck('text', 10_000), deck('text', 1000), ROUNDS.slow),
  'more-photos': besideWorkload(deck('photo', 840), deck('photo', 84), ROUNDS.slow),
  'more-pages': besideWorkload(rulebook(400), rulebook(40), ROUNDS.slow),
  'edit-cards': {
    title: 'recompiling 1,000 text cards after a one-cell edit : a cold build',
    run: async () => afterEdit(await makeDeck('text', 1000), 'cards.csv', /^[^,\n]+(?=,)/gm),
  },
  'edit-wtf': {
    title: "recompiling WTF after an edit to one find's name : a cold build",
    run: async () => afterEdit(copyWtf(THIS_TROWEL), 'finds.yaml', /(?<=^ {2}name: )[A-Z][a-z]+/gm),
  },
};

/** The same work by this Trowel and by the one that is built in the folder `other`. */
export function casesAgainst(other: string): Record<string, Case> {
  const workloads = {
    ...BESIDE_TYPST,
    wtf: wtf('none', other),
    rebuild: wtf('warm', other),
    look: look('art-card'),
    'more-photos': deck('photo', 840),
    'more-pages': rulebook(400),
  };
  const besideOther = ({ title, prepare }: Workload): Case => ({
    title,
    async run() {
      const { trowel } = await prepare();
      return compareBuilds(trowel(THIS_TROWEL), trowel(other), ROUNDS.usual);
    },
  });
  return {
    ...mapValues(workloads, besideOther),
    help: {
      title: '--help',
      run: async () => compare(trowel(THIS_TROWEL, '--help'), trowel(other, '--help'), ROUNDS.quick),
    },
  };
}

function mapValues(workloads: Record<string, Workload>, toCase: (workload: Workload) => Case): Record<string, Case> {
  return Object.fromEntries(Object.entries(workloads).map(([name, workload]) => [name, toCase(workload)]));
}

function besideTypst({ title, prepare, pagesTolerance = 0 }: Workload): Case {
  return {
    title: `${title} : Typst`,
    async run() {
      const { trowel, typst } = await prepare();
      if (!typst) throw new Error(`Typst has no source for ${title}.`);
      const [ours, theirs] = [trowel(THIS_TROWEL), typst()];
      const figures = compareBuilds(ours, theirs, ROUNDS.usual);
      const [ourPages, theirPages] = [await pagesOf(ours), await pagesOf(theirs)];
      if (Math.abs(ourPages / theirPages - 1) > pagesTolerance)
        throw new Error(`Trowel made ${ourPages} pages, but Typst made ${theirPages}.`);
      return figures;
    },
  };
}

function besideWorkload(first: Workload, second: Workload, rounds: number): Case {
  const buildOf = async ({ prepare }: Workload): Promise<Build> => (await prepare()).trowel(THIS_TROWEL);
  return {
    title: `${first.title} : ${second.title}`,
    run: async () => compareBuilds(await buildOf(first), await buildOf(second), rounds),
  };
}

async function afterEdit(folder: string, table: string, cells: RegExp): Promise<Figure[]> {
  const cold = trowelBuild(THIS_TROWEL, folder, 'cards', 'none');
  const other = median(Array.from({ length: ROUNDS.usual }, () => costOf(cold).seconds));
  const ours = median(await recompileSeconds(folder, table, cells, ROUNDS.quick));
  return [{ measure: 'time', ours, other, ratio: ours / other }];
}

function compareBuilds(first: Build, second: Build, rounds: number): Figure[] {
  const figures = compare(first, second, rounds);
  const [ours, other] = [megabytesOf(first), megabytesOf(second)];
  return [...figures, { measure: 'size', ours, other, ratio: ours / other }];
}

function compare(first: Job, second: Job, rounds: number): Figure[] {
  const costs = runInTurn(first, second, rounds);
  const figure = (measure: Measure, key: keyof Cost): Figure => ({
    measure,
    ours: median(costs.map(([ours]) => ours[key])),
    other: median(costs.map(([, other]) => other[key])),
    ratio: median(costs.map(([ours, other]) => ours[key] / other[key])),
  });
  return [figure('time', 'seconds'), figure('memory', 'megabytes')];
}
