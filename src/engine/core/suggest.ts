import { distance } from 'fastest-levenshtein';

const MAX_LISTED = 16;
/** Most names are like this, and normalising is slow. */
const FOLDED = /^[a-z0-9]*$/;

/** A column's name with letter case, spacing and Unicode form taken out, for matching. */
export function foldName(name: string): string {
  if (FOLDED.test(name)) return name;
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replace(/[\s_-]+/g, '') || folded;
}

/** The known name that a person most likely meant, if any is close. */
export function nearest(written: string, known: Iterable<string>): string | undefined {
  const target = foldName(written);
  const letters = (text: string): string => [...text].sort().join('');
  let best: string | undefined;
  let fewestTypos = Math.max(1, Math.floor(target.length / 3)) + 0.5;
  for (const name of known) {
    const folded = foldName(name);
    const edits = distance(target, folded);
    // Two swapped letters are two edits, but only one typo.
    const typos = edits === 2 && letters(target) === letters(folded) ? 0.9 : edits;
    if (typos < fewestTypos && typos < folded.length) [best, fewestTypos] = [name, typos];
  }
  return best;
}

/** A hint for an unknown name: the nearest one, or else what there is to choose from. */
export function suggest(written: string, known: Iterable<string>): string | undefined {
  const names = [...new Set(known)];
  const near = nearest(written, names);
  if (near !== undefined) return `did you mean "${near}"?`;
  if (names.length === 0) return undefined;
  return `choose from: ${names.slice(0, MAX_LISTED).join(', ')}${names.length > MAX_LISTED ? ', …' : ''}`;
}
