// A cell is the rows of one class in one part of the table, such as a fold.
import type { Vector } from "@fisherkit/core";
import type { Checksum } from "./checksum.ts";

export interface Cell extends Checksum {
  readonly part: number;
  /** The class's place. */
  readonly k: number;
  /** Close to the mean. The second query corrects it. */
  readonly centre: Vector;
}

/** Rows in SQL: the entries of a WITH clause, and the name of the last. */
export interface Relation {
  readonly steps: readonly string[];
  readonly name: string;
}

/** Kept within the values, so that a constant feature has exactly its value as its centre, and no scatter. */
export function centreOf(value: string): string {
  return `least(greatest(avg(${value}), min(${value})), max(${value}))`;
}

/** One cell for each part and class, where several spellings of a label gave several. */
export function joinCells(cells: readonly Cell[]): Cell[] {
  const joined = new Map<string, Cell>();
  for (const cell of cells) {
    const key = `${cell.part} ${cell.k}`;
    const before = joined.get(key) ?? { ...cell, count: 0, hashes: 0n };
    const count = before.count + cell.count;
    const centre = before.centre.map((value, j) => value + (cell.count / count) * (cell.centre[j] - value));
    joined.set(key, { ...cell, count, hashes: before.hashes + cell.hashes, centre });
  }
  return [...joined.values()];
}
