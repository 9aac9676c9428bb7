import type { Game } from '../load/game.ts';
import type { Inventory } from './inventory.ts';
import { addPrintedRows } from './printed-rows.ts';
import { isFields, isTexts } from './record-checks.ts';
import { type PrintRecord, recordText } from './records.ts';

/** What a build held, kept until the user says that it has been printed. */
export interface Built {
  inventory: Inventory;
  /** Every component that the game had then, unless `--only` or `--rows` was given. */
  all: string[] | undefined;
  /** After `--rows`, the ids that were built, by component. The inventory has the other rows too. */
  rows: Map<string, Set<string>>;
}

export function builtOf(game: Game, inventory: Inventory, whole: boolean): Built {
  const chosen = game.components.flatMap((component) =>
    component.family === 'pieces' && component.chosenIds
      ? [[component.name, new Set(component.chosenIds)] as const]
      : [],
  );
  return { inventory, all: whole ? game.components.map(({ name }) => name) : undefined, rows: new Map(chosen) };
}

/** `header` is kept in the record too. */
export function builtText({ inventory, all, rows }: Built, header: object = {}): string {
  const chosen = [...rows].map(([name, ids]) => [name, [...ids]]);
  return recordText({ ...header, all, rows: chosen.length > 0 ? Object.fromEntries(chosen) : undefined }, inventory);
}

export function builtFrom({ header: { all, rows }, inventory }: PrintRecord): Built {
  const chosen = Object.entries(isFields(rows) ? rows : {});
  return {
    inventory,
    all: isTexts(all) ? all : undefined,
    rows: new Map(chosen.map(([name, ids]) => [name, new Set(isTexts(ids) ? ids : [])])),
  };
}

/** What is on paper once a build has been printed too. */
export function afterPrinting(earlier: Inventory | undefined, { inventory, all, rows }: Built): Inventory {
  const onPaper = new Map([...(earlier ?? [])].filter(([name]) => all?.includes(name) ?? true));
  for (const [name, built] of inventory) {
    const ids = rows.get(name);
    onPaper.set(name, ids ? addPrintedRows(onPaper.get(name), built, ids) : built);
  }
  return onPaper;
}
