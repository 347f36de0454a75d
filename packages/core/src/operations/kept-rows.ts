// What the operations that keep their training rows share.
import { type Dataset, membersOf } from "../data/dataset.ts";
import { type Matrix, sum } from "../linear/matrix.ts";
import type { Shapes } from "../plugin/shapes.ts";
import { isTypedArray } from "../records.ts";
import type { KeptRows } from "./types.ts";

export const KEPT_SHAPES: Shapes = { rows: ["*"], counts: ["classes"] };

/** Values of the queries that are searched together. The more there are, the more of them lie close. */
export const SEARCH_BLOCK = 2 ** 22;

/** The smallest kind of array that holds every value exactly. Pixels take an eighth of the memory. */
function arrayFor(values: ArrayLike<number>): Uint8Array | Float32Array | Float64Array {
  let at = 0;
  while (at < values.length && (values[at] & 255) === values[at]) at++;
  if (at === values.length) return new Uint8Array(values.length);
  while (at < values.length && Math.fround(values[at]) === values[at]) at++;
  return at === values.length ? new Float32Array(values.length) : new Float64Array(values.length);
}

/** A copy of the rows, class by class. */
export function keepRows(data: Dataset): KeptRows {
  const { values, columns } = data;
  const rows = arrayFor(values);
  const members = membersOf(data);
  let at = 0;
  for (const list of members) {
    for (const row of list) for (let j = 0; j < columns; j++) rows[at++] = values[row * columns + j];
  }
  return { rows, counts: members.map(({ length }) => length) };
}

/** The same from classes × rows × features. */
export function keepNestedRows(byClass: readonly Matrix[]): KeptRows {
  const rows = byClass.flat();
  if (rows.some(({ length }) => length !== rows[0].length))
    throw new RangeError("The rows differ in length.");
  return { rows: rows.flat(), counts: byClass.map(({ length }) => length) };
}

export function areRowsWhole({ rows, counts }: KeptRows, features: number): boolean {
  return (
    counts.every((count) => Number.isInteger(count) && count > 0) && sum(counts) * features === rows.length
  );
}

/** A loaded model has its rows in a plain array. */
export function typedRows({ rows }: KeptRows): Float64Array {
  return isTypedArray(rows) ? rows : Float64Array.from(rows);
}

/** The class of each kept row. */
export function classesOfRows({ counts }: KeptRows): Int32Array {
  const classes = new Int32Array(sum(counts));
  let first = 0;
  for (const [k, count] of counts.entries()) {
    classes.fill(k, first, first + count);
    first += count;
  }
  return classes;
}
