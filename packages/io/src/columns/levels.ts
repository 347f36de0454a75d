// The values of a text column.
import { message } from "@fisherkit/core/messages";
import { checkLimit, compareLabels, nameKey } from "@fisherkit/core/toolkit";
import { type Cell, labelIn } from "../cells.ts";

const MAX_LEVELS = 1000;

/** The key under which values of a text column are the same. */
export function levelKey(cell: Cell): string {
  return nameKey(String(labelIn(cell)));
}

/** The different values among cells that are not missing, sorted. The first spelling of each is kept. */
export function levelsOf(cells: Iterable<Cell>, column: string): string[] {
  const levels = new Map<string, string>();
  for (const cell of cells)
    if (!levels.has(levelKey(cell))) levels.set(levelKey(cell), String(labelIn(cell)));
  checkLimit(
    levels.size,
    MAX_LEVELS,
    message("io.levels-in", "different values in the text column {column}", { column }),
  );
  return [...levels.values()].sort(compareLabels);
}
