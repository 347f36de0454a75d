// The arrays of a MAT-file: numbers, truth values, text, sparse matrices, and cells of text or single numbers.
import { tabulate } from "@fisherkit/core/toolkit";
import type { Cell } from "../../cells.ts";
import { checkCells, checkHeldBytes } from "../../limits.ts";
import { refuseDamaged } from "../signatures.ts";
import { type CellArray, sizeOf } from "./array.ts";
import { type Element, elementsIn, numbersOf, UTF8 } from "./mat-elements.ts";
import { COMPLEX, RECORDS, refuseKind } from "./variables.ts";

export const FORMAT = "MATLAB";

const CLASSES = { cell: 1, char: 4, sparse: 5, firstNumeric: 6, lastNumeric: 15, opaque: 17 };
const COMPLEX_FLAG = 0x800;
const LOGICAL_FLAG = 0x200;

export interface Matrix {
  readonly name: string;
  readonly shape: readonly number[];
  readonly kind: "numbers" | "cell" | "char" | "sparse" | "complex" | "other";
  readonly isLogical: boolean;
  /** The elements after its name. */
  readonly contents: Generator<Element, undefined>;
}

function kindOf(flags: number): Matrix["kind"] {
  const code = flags & 0xff;
  if (flags & COMPLEX_FLAG) return "complex";
  if (code >= CLASSES.firstNumeric && code <= CLASSES.lastNumeric) return "numbers";
  return (["cell", "char", "sparse"] as const).find((kind) => CLASSES[kind] === code) ?? "other";
}

export function matrixIn(element: Element): Matrix {
  const contents = elementsIn(element);
  const flags = numbersOf(contents.next().value)[0];
  // An object such as a table or a string has no dimensions here.
  const shape = (flags & 0xff) === CLASSES.opaque ? [] : Array.from(numbersOf(contents.next().value));
  if (!shape.every((length) => Number.isInteger(length) && length >= 0))
    throw new RangeError("A length is negative.");
  return {
    name: new TextDecoder().decode(contents.next().value?.data),
    shape,
    kind: kindOf(flags),
    isLogical: (flags & LOGICAL_FLAG) !== 0,
    contents,
  };
}

/** Each row of a char array is one text, padded with spaces. */
function textsOf({ shape, contents }: Matrix, file: string): string[] {
  if (sizeOf(shape) === 0) return [];
  const element = contents.next().value;
  const characters =
    element?.type === UTF8
      ? [...new TextDecoder().decode(element.data)]
      : Array.from(numbersOf(element), (code) => String.fromCodePoint(code));
  const [rows] = shape;
  if (rows > 1 && characters.length !== sizeOf(shape)) refuseDamaged(file, FORMAT);
  return tabulate(rows, (i) =>
    tabulate(characters.length / rows, (j) => characters[i + j * rows])
      .join("")
      .replaceAll("\0", "")
      .trim(),
  );
}

function cellIn(element: Element, file: string): Cell {
  if (element.size === 0) return "";
  const matrix = matrixIn(element);
  const size = sizeOf(matrix.shape);
  if (size === 0) return "";
  if (matrix.kind === "char" && matrix.shape[0] === 1) return textsOf(matrix, file)[0];
  if (matrix.kind !== "numbers" || size > 1) refuseKind(file, RECORDS);
  return numbersOf(matrix.contents.next().value)[0] ?? refuseDamaged(file, FORMAT);
}

/** It lists the rows of its entries, where each column's entries start, and their values. True ones have a wrong type tag. */
function denseOf({ shape: [rows, columns], isLogical, contents }: Matrix, file: string): Float64Array {
  checkHeldBytes(rows * columns * Float64Array.BYTES_PER_ELEMENT, file);
  const [rowOf, starts, values] = tabulate(3, () => numbersOf(contents.next().value));
  const count = starts[columns];
  if (!(count <= rowOf.length && (isLogical || count <= values.length))) refuseDamaged(file, FORMAT);
  const dense = new Float64Array(rows * columns);
  for (let j = 0; j < columns; j++)
    for (let k = Math.max(0, starts[j]); k < Math.min(count, starts[j + 1]); k++)
      dense[j * rows + rowOf[k]] = isLogical ? 1 : values[k];
  return dense;
}

function cellsOf(matrix: Matrix, file: string): ArrayLike<Cell> {
  switch (matrix.kind) {
    case "numbers":
      return numbersOf(matrix.contents.next().value);
    case "sparse":
      return denseOf(matrix, file);
    case "char":
      return textsOf(matrix, file);
    case "cell":
      checkCells(sizeOf(matrix.shape), file);
      return Array.from(matrix.contents, (element) => cellIn(element, file));
    default:
      return refuseKind(file, matrix.kind === "complex" ? COMPLEX : RECORDS);
  }
}

export function arrayOf(matrix: Matrix, file: string): CellArray {
  const cells = cellsOf(matrix, file);
  const shape = matrix.kind === "char" ? [cells.length] : matrix.shape;
  if (cells.length !== sizeOf(shape)) refuseDamaged(file, FORMAT);
  return { shape, cells, isColumnMajor: true, hasText: matrix.kind === "char" || matrix.kind === "cell" };
}
