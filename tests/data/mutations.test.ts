import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { loadIn, sheetData, tempFolder, workbookParts, zip } from './load-rows.ts';

const RUNS = { seed: Number(process.env.TROWEL_FUZZ_SEED ?? 5), numRuns: Number(process.env.TROWEL_FUZZ_RUNS ?? 250) };
const TIMEOUT_MS = 120_000;
const INSERTIONS = [
  ...'",;\t\n\r:-[]{}#&*!|>?\'\\<%0\0\ufeff🦊',
  '',
  ': ',
  '- ',
  '{{',
  '<<: ',
  'null',
  '---\n',
  '9999999999',
];
const typos = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...INSERTIONS)), { minLength: 1, maxLength: 5 });

function mutate(text: string, edits: [number, number, string][]): string {
  return edits.reduce((result, [position, deleted, inserted]) => {
    const at = position % (result.length + 1);
    return result.slice(0, at) + inserted + result.slice(at + deleted);
  }, text);
}

/** `loadIn` throws any error that is not a Fault, which fails the test. */
async function expectRowsOrDiagnostics(folder: string, yaml: string) {
  const { rows, ids, diagnostics } = await loadIn(folder, yaml);
  expect(rows.length + diagnostics.length).toBeGreaterThan(0);
  expect(new Set(ids).size).toBe(ids.length);
  for (const row of rows) expect(row.id !== '' && Number.isInteger(row.count) && row.count > 0).toBe(true);
  for (const { place, message } of diagnostics) {
    expect(place?.file).toContain(folder);
    expect(message).not.toMatch(/undefined|\[object|NaN/);
  }
}

const GAME = `data:
  combine:
    team: [&red { name: Red, symbol: sun }, { name: Blue, count: 2 }]
    number: { from: 1, to: 3, step: 1 }
  where: { number: [1, 2] }
add:
  - <<: *red
    name: "Fox"
    text: |
      Two lines
change: [{ id: red-1, symbol: ~ }]
drop: [blue-2]
`;
const SHEET = sheetData(['name', 'qty'], ['Fox', '<c r="B2" s="0"><f>1+1</f><v>2</v></c>'], ['Owl']);
const PARTS = workbookParts({ Deck: `${SHEET}<mergeCell ref="B2:B3"/>` });
const PART = 'xl/worksheets/s0.xml';

test(
  'mutated YAML gives rows or diagnostics',
  async () => {
    const folder = tempFolder({});
    await fc.assert(
      fc.asyncProperty(typos, (edits) => expectRowsOrDiagnostics(folder, mutate(GAME, edits))),
      RUNS,
    );
  },
  TIMEOUT_MS,
);

test.each([
  ['a.csv', (edits) => mutate('sep=;\nTitle\nid;name;qty\n1;"Fox; ""red""";2\n2;"Owl\nx";\n', edits)],
  ['a.json', (edits) => mutate('{"cards": [{"id": 1, "qty": 2, "tags": ["a"]}, {"id": 2, "x": {"y": null}}]}', edits)],
  ['sheet.xlsx', (edits) => zip({ ...PARTS, [PART]: mutate(PARTS[PART], edits) })],
  ['bytes.xlsx', (edits) => edits.reduce((bytes, [at, byte]) => bytes.with(at % bytes.length, byte * 40), zip(PARTS))],
])(
  'a mutated %s gives rows or diagnostics',
  async (name, make) => {
    const folder = tempFolder({});
    const property = fc.asyncProperty(typos, (edits) => {
      writeFileSync(join(folder, name), make(edits));
      return expectRowsOrDiagnostics(folder, `data: ${name}`);
    });
    await fc.assert(property, RUNS);
  },
  TIMEOUT_MS,
);

test(
  'whatever another program writes as CSV is read back cell for cell',
  async () => {
    const folder = tempFolder({});
    const cell = fc.string({ unit: fc.constantFrom(...'ab1é,;|\t"\n '), maxLength: 8 }).map((text) => text.trim());
    const rows = fc.array(fc.record({ name: cell.map((text) => `${text}.`), a: cell, b: cell }), { minLength: 1 });
    const property = fc.asyncProperty(
      rows,
      fc.constantFrom(',', ';', '\t'),
      fc.boolean(),
      async (data, delimiter, quotes) => {
        writeFileSync(join(folder, 'a.csv'), Papa.unparse(data, { delimiter, quotes }));
        expect(await loadIn(folder, 'data: a.csv')).toMatchObject({ fields: data, codes: [] });
      },
    );
    await fc.assert(property, RUNS);
  },
  TIMEOUT_MS,
);
