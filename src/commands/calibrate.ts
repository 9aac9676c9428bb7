import { join } from 'node:path';
import { loadAssets } from '../engine/assets/assets.ts';
import { COMMAND_LINE, error, Fault } from '../engine/core/diagnostic.ts';
import { Memo } from '../engine/core/memo.ts';
import { type Outcome, Run } from '../engine/core/run.ts';
import { hasStrings, stringsIn, TRANSLATED_LANGUAGES } from '../engine/core/strings/languages.ts';
import { entriesOf, mapValue, valueFrom } from '../engine/core/value.ts';
import { readPrintSettings } from '../engine/load/print-settings.ts';
import { readSavedDefaults } from '../engine/load/saved-defaults.ts';
import { calibrationFile } from '../engine/print/calibration.ts';
import { nodeHost } from '../node/host.ts';
import { saveDefaults } from '../node/settings.ts';
import type { BuildOptions } from './build/build.ts';
import { type BuiltFile, checkedOutputFolder, pdfOutputs, writePdfs } from './common/output.ts';

const PRINTER_OPTIONS = ['paper', 'sides', 'flip', 'bleed', 'marks', 'margin', 'backOffset', 'ink'] as const;

export interface CalibrateOptions
  extends Pick<BuildOptions, (typeof PRINTER_OPTIONS)[number] | 'out' | 'force' | 'cwd' | 'defaults' | 'signal'> {
  /** Keeps the printer options given here as this user's defaults. */
  save?: boolean | undefined;
  /** The language of the sheet's instructions. */
  language?: string | undefined;
}

export interface CalibrateResult extends Outcome {
  files: BuiltFile[];
  saved?: { file: string; options: Record<string, string> } | undefined;
}

/** Writes the sheet that measures a printer's scale and duplex drift. */
export async function calibrate(options: CalibrateOptions = {}): Promise<CalibrateResult> {
  const run = new Run(nodeHost(), options);
  const result = await run.attempt(async () => {
    const given: Record<string, string> = {};
    for (const key of PRINTER_OPTIONS) if (options[key] !== undefined) given[key] = options[key];
    if (options.save && Object.keys(given).length === 0)
      throw new Fault(
        error(
          'bad-value',
          'there is nothing to save',
          undefined,
          'give --save the options to keep, as in --back-offset 0.5,-1',
        ),
      );
    const { language = 'en' } = options;
    if (!hasStrings(language)) {
      const hint = `choose one of: ${['en', ...TRANSLATED_LANGUAGES].join(', ')}`;
      throw new Fault(error('bad-value', `Trowel has no translation for the language "${language}"`, undefined, hint));
    }
    const place = { file: join(run.cwd, COMMAND_LINE) };
    const defaults = options.defaults === false ? undefined : readSavedDefaults(run.host, run.report);
    const print = readPrintSettings(
      mapValue([...entriesOf(defaults), ...entriesOf(valueFrom(given, place))], place),
      run.report,
    );
    const assets = await loadAssets({ fonts: [], icons: [] }, run, new Memo({ keep: false }));
    const pdf = calibrationFile(print, stringsIn(language, run.host.files), assets, run.report, language);
    if (!run.ok) return undefined;
    const folder = checkedOutputFolder('calibration', options.out, run);
    const { files } = await writePdfs(pdfOutputs({ run, assets, kit: { print } }, [pdf]), folder, {
      job: 'calibrate',
      force: options.force,
      signal: run.options.signal,
    });
    return { files, saved: options.save ? { file: await saveDefaults(given, run.report), options: given } : undefined };
  });
  return { ...run.outcome, files: [], ...result };
}
