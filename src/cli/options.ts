import { type Command, InvalidArgumentError, Option } from 'commander';
import { parsePoints } from '../engine/core/length.ts';
import { LOOKS } from '../engine/core/looks.ts';
import { FLIPS, INKS, MARKS, MIN_PAPER_WIDTH, SIDES } from '../engine/core/print.ts';
import { sizeNamed } from '../engine/core/sizes.ts';

const SOURCE_HELP = "a game's folder or file, a bundled game's name, a table, a folder of pictures or a Markdown file";

export const LOOKS_HELP = `\nLooks:\n${LOOKS.map(({ name, description }) => `  ${name.padEnd(14)}${description}`).join('\n')}`;

/** Splits at spaces too, because PowerShell passes `a,b` as `a b`. */
function splitList(text: string, previous: string[] = []): string[] {
  return [...previous, ...text.split(/[\s,]+/).filter(Boolean)];
}

function parseNames(text: string, previous: string[] = []): string[] {
  if (splitList(text).length === 0) throw new InvalidArgumentError('It takes a name, or several with commas between.');
  return splitList(text, previous);
}

/** Takes a choice in any letter case, and in British spelling. The first is the default. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  const [defaultChoice, ...others] = choices;
  const listed = `${[`${defaultChoice} (the default)`, ...others.slice(0, -1)].join(', ')} or ${others.at(-1)}`;
  const parseChoice = validator((text) => choices.includes(text), `It takes ${listed}.`);
  return new Option(flags, `${description}: ${listed}`).argParser((text) =>
    parseChoice(text.toLowerCase().replace('grey', 'gray').replace('colour', 'color')),
  );
}

export function collect(text: string, previous: string[] = []): string[] {
  return [...previous, text];
}

function validator(isValid: (text: string) => boolean, message: string): (text: string) => string {
  return (text) => {
    if (!isValid(text)) throw new InvalidArgumentError(message);
    return text;
  };
}

export function parseWholeNumber(text: string): number {
  return Number(validator((digits) => /^\d+$/.test(digits), 'It takes a whole number.')(text));
}

const parseLength = validator((text) => (parsePoints(text) ?? -1) >= 0, 'It takes a length, such as 3mm or 0.125in.');
const parsePaper = validator((text) => {
  const size = sizeNamed(text);
  return !!size && Math.min(size.width, size.height) >= MIN_PAPER_WIDTH;
}, 'It takes a4, letter, a3, tabloid, legal or a size with its unit, such as 200x300mm or 9x12in.');
const parseStock = validator((text) => text.trim() !== '', 'It takes a name, such as avery-5371, or none.');
const parseSetOption = validator((text) => /^[^=]+=/.test(text), 'It takes a path and a value, such as vars.goal=40.');
const parseOffset = validator((text) => {
  const parts = splitList(text.replace(/(\d)\s+(?=[a-z])/gi, '$1'));
  return parts.length === 2 && parts.every((part) => parsePoints(part) !== undefined);
}, 'It takes two lengths, right and down, such as 0.5,-1.');

/** The options that stand for a game file's keys. The engine splits the lists, since a name may have a comma in it. */
export function withSourceOptions(command: Command, heading = 'With no game file:'): Command {
  return command
    .addHelpText('after', LOOKS_HELP)
    .optionsGroup(heading)
    .option('--hide <columns>', 'do not print these columns, as in Notes,Status', collect)
    .option('--size <size>', 'the size of a card or a page, such as tarot or 63x88mm')
    .option('--look <name>', 'a design for the fronts and backs of the cards: see "Looks" below')
    .option('--encoding <name>', "a text file's encoding, such as windows-1252")
    .option('--sheet <names>', "a workbook's sheets, or a YAML file's lists; several make a deck each", collect)
    .optionsGroup('Options:');
}

/** The source, and the options that change how a game is read. */
export function withGameOptions(command: Command): Command {
  command
    .argument('[source]', SOURCE_HELP, '.')
    .optionsGroup('Game:')
    .option('--only <names>', 'only these components, as in cards,rules', parseNames)
    .option('--edition <name>', 'apply an edition; may be repeated', parseNames)
    .option(
      '--set <path=value>',
      'change one value, as in vars.goal=40; may be repeated',
      (text, previous?: string[]) => collect(parseSetOption(text), previous),
    )
    .option('--strict', 'warnings fail the run')
    .option('--root <dir>', 'let the game read files below this folder too', collect)
    .option('--no-cache', 'neither read nor write the cache of pictures and builds');
  return withSourceOptions(command);
}

export function forceOption(): Option {
  return new Option('--force', 'replace files in that folder that Trowel did not make');
}

export function withPaperOption(command: Command): Command {
  return command.option(
    '--paper <size>',
    'a4 (the default), letter, a3, tabloid, legal, or a size such as 9x12in',
    parsePaper,
  );
}

/** The options that describe a printer and its paper. */
export function withPrinterOptions(command: Command): Command {
  return withPaperOption(command.optionsGroup('Printing:'))
    .addOption(
      choiceOption(
        '--sides <sides>',
        'two-sided, to fold, no backs, or backs in their own file to feed by hand',
        SIDES,
      ),
    )
    .addOption(choiceOption('--flip <edge>', 'the edge that the printer turns a sheet on', FLIPS))
    .option(
      '--bleed <length>',
      'spare colour round each piece, to hide a stray cut (default 0: pieces touch)',
      parseLength,
    )
    .addOption(choiceOption('--marks <marks>', 'how cuts are shown', MARKS))
    .option('--margin <length>', 'the edge that the printer cannot reach (default 5mm)', parseLength)
    .option('--back-offset <x,y>', 'move duplex backs right and down, in mm; see "trowel calibrate"', parseOffset)
    .addOption(choiceOption('--ink <ink>', 'for a printer or a photocopier', INKS))
    .optionsGroup('Options:');
}

export function withPrintOptions(command: Command): Command {
  return withPrinterOptions(command)
    .optionsGroup('Printing:')
    .option(
      '--stock <name>',
      'perforated cards or labels for cards and tokens, such as avery-5371, or none',
      parseStock,
    )
    .option('--blanks <count>', 'add empty cards, with backs, to each deck', parseWholeNumber)
    .option('--pack', 'let components share sheets, to use fewer')
    .optionsGroup('Options:');
}
