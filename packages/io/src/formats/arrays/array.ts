// An array of any number of dimensions as a table.
import { fail } from "@fisherkit/core";
import { message, setting } from "@fisherkit/core/messages";
import { MAX_COLUMNS, tabulate } from "@fisherkit/core/toolkit";
import type { Cell } from "../../cells.ts";
import { checkCells } from "../../limits.ts";
import type { FileOptions } from "../../source.ts";
import { CELLS, type Piece, plainLayout, type Row, refuseEmpty, type Table } from "../../table.ts";
import { tableInGrid } from "../grid.ts";

export interface CellArray {
  readonly shape: readonly number[];
  readonly cells: ArrayLike<Cell>;
  /** Whether the first index runs fastest, as in MATLAB. */
  readonly isColumnMajor: boolean;
  /** An array of text may start with a header. */
  readonly hasText?: boolean;
}

const SAMPLE_CELLS = 2 ** 18;
const LEAST_SAMPLE_ROWS = 20;

export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

export const shapeText = (shape: readonly number[]): string => shape.join(" × ") || "1";

/** For each dimension: its length, and how far apart its entries lie. */
function axesOf({ shape, isColumnMajor }: CellArray): { length: number; stride: number }[] {
  return (shape.length > 0 ? shape : [1]).map((length, axis) => ({
    length,
    stride: sizeOf(isColumnMajor ? shape.slice(0, axis) : shape.slice(axis + 1)),
  }));
}

function refuseWidth(file: string, width: number): never {
  return fail(
    "TOO_LARGE",
    message(
      "io.array-too-wide",
      "{file} has {width} values in each row, which is more than the limit of {limit}. Check whether it needs {transpose}.",
      { file, width, limit: MAX_COLUMNS, transpose: setting("transpose") },
    ),
  );
}

/** The first dimension counts the samples, or with `transpose` the last. Two more are a picture's height and width. */
export function tableOfArray(name: string, format: string, array: CellArray, options: FileOptions): Table {
  const { shape, cells: all } = array;
  const { transpose = false } = options;
  if (sizeOf(shape) === 0) refuseEmpty(name);
  const axes = axesOf(array);
  const [samples] = axes.splice(transpose && !array.hasText ? -1 : 0, 1);
  const width = sizeOf(axes.map(({ length }) => length));
  if (width > MAX_COLUMNS) refuseWidth(name, width);
  const offsets = axes.reduce(
    (outer, { length, stride }) => outer.flatMap((offset) => tabulate(length, (i) => offset + i * stride)),
    [0],
  );
  const rowAt = (i: number): Row => {
    const cells = new Array<Cell>(width);
    for (let j = 0, start = i * samples.stride; j < width; j++) cells[j] = all[start + offsets[j]];
    return { cells, line: i + 1 };
  };
  const rowsFrom = (first: number, most: number): Row[] =>
    tabulate(Math.min(most, samples.length - first), (i) => rowAt(first + i));
  const description = message("io.array", "{format}, {shape}", { format, shape: shapeText(shape) });
  if (array.hasText) {
    checkCells(all.length, name);
    return { ...tableInGrid(name, description, rowsFrom(0, Infinity), options), usualMark: ".?" };
  }

  function* pieces(mostRows: number): Iterable<Piece> {
    for (let first = 0; first < samples.length; first += mostRows) yield { rows: rowsFrom(first, mostRows) };
  }
  const sample = rowsFrom(0, Math.max(LEAST_SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / width)));
  const sides = axes.filter(({ length }) => length > 1);
  return {
    ...plainLayout(width),
    name,
    description: transpose
      ? message("io.transposed", "{description}, transposed", { description })
      : description,
    dialect: CELLS,
    sample,
    isWhole: sample.length === samples.length,
    rowCount: samples.length,
    picture: sides.length === 2 ? { height: sides[0].length, width: sides[1].length } : undefined,
    isTransposed: transpose,
    pieces,
  };
}
