import { fail, show } from "../errors.ts";
import { checkLimit, LARGEST_VALUE, MAX_COLUMNS } from "../limits.ts";

/** Row-major values. They are read in place, never copied or changed. */
export interface FlatRows {
  readonly values: Float64Array | Float32Array;
  readonly columns: number;
}

/** An array of rows, an ml-matrix `Matrix`, or flat values. */
export type RowsInput = readonly ArrayLike<number>[] | { to2DArray(): number[][] } | FlatRows;

export interface Rows extends FlatRows {
  readonly rows: number;
}

/** Some rows, row-major: what a plugin scores at a time. It must not change them. */
export interface Block extends Rows {
  readonly values: Float64Array;
}

/** Gives the same number of results for each row of a block, row-major, in a new array. */
export type BlockFunction = (block: Block) => Float64Array;

function refuseValue(value: unknown, row: number, column: number): never {
  const place = `Row ${row + 1}, column ${column + 1} is ${show(value)}`;
  if (Number.isFinite(value)) fail("OUT_OF_RANGE", `${place}, too large to square. Rescale that feature.`);
  return fail("BAD_ROWS", `${place}, not a finite number. Mend the row or leave it out.`);
}

/** `firstRow` is where these rows start among the caller's. */
export function checkValues({ values, columns }: FlatRows, firstRow = 0): void {
  // One sum shows whether anything is wrong, in half the time that comparing takes.
  let even = 0;
  let odd = values.length % 2 ? Math.abs(values[values.length - 1]) : 0;
  for (let at = 1; at < values.length; at += 2) {
    even += Math.abs(values[at - 1]);
    odd += Math.abs(values[at]);
  }
  const at =
    even + odd <= LARGEST_VALUE ? -1 : values.findIndex((value) => !(Math.abs(value) <= LARGEST_VALUE));
  if (at >= 0) refuseValue(values[at], firstRow + Math.floor(at / columns), at % columns);
}

/** Checks the shape. The values are checked where they are first read, to save a pass. */
export function toRows(input: RowsInput): Rows {
  const x = input && typeof input === "object" && "to2DArray" in input ? input.to2DArray() : input;
  if (!Array.isArray(x)) {
    const { values, columns } = (x ?? {}) as FlatRows;
    if (!/Float(32|64)Array/.test(values?.[Symbol.toStringTag])) {
      fail("BAD_ROWS", "x must be an array of rows, a Matrix, or { values: Float64Array, columns }.");
    }
    if (!Number.isInteger(columns) || columns < 1 || values.length % columns) {
      fail("BAD_ROWS", `${values.length} values do not fill rows of ${show(columns)} columns.`);
    }
    checkLimit(columns, MAX_COLUMNS, "columns");
    return { values, columns, rows: values.length / columns };
  }
  const columns: number = x[0]?.length ?? 0;
  checkLimit(columns, MAX_COLUMNS, "columns");
  const values = new Float64Array(x.length * columns);
  for (let i = 0; i < x.length; i++) {
    const row: ArrayLike<number> = x[i];
    if (!row?.length)
      fail("BAD_ROWS", `Row ${i + 1} is ${show(row)}. x is an array of rows, as in [[1, 2]].`);
    if (row.length !== columns)
      fail("BAD_ROWS", `Row ${i + 1} has ${row.length} values, but row 1 has ${columns}.`);
    for (let j = 0; j < columns; j++) {
      const value = row[j];
      if (typeof value !== "number") refuseValue(value, i, j);
      values[i * columns + j] = value;
    }
  }
  return { values, columns, rows: x.length };
}

/** Visits checked blocks that fit the cache, also when each row gives `width` results. */
export function forEachBlock(
  data: Rows,
  width: number,
  visit: (block: Block, firstRow: number) => void,
): void {
  const { columns } = data;
  const widest = Math.max(columns, width);
  // Wide rows come with large matrices, which are copied once for each block.
  const size = Math.ceil(Math.min(2 ** 20 / widest, Math.max(2 ** 13 / widest, widest)));
  for (let first = 0; first < data.rows; first += size) {
    const part = data.values.subarray(first * columns, (first + size) * columns);
    const values = part.BYTES_PER_ELEMENT === 8 ? (part as Float64Array) : new Float64Array(part);
    const block = { values, columns, rows: values.length / columns };
    checkValues(block, first);
    visit(block, first);
  }
}
