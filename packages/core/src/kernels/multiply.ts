import type { Block } from "../data/rows.ts";
import { blockOf, type Matrix, unflatten } from "../linear/matrix.ts";
import { reserve, roundUp } from "./heap.ts";
import { productKernels } from "./plain/products.ts";

/** Terms of each sum that are added at a time. Not a power of two, whose strides would share cache lines. */
export const DEPTH = 252;

/** Rows of the result, and columns, that are in the heap at a time. */
const PANEL = 1000;

/** A matrix or its transpose, as vectors of `length` entries that lie `step` apart. */
interface Vectors {
  readonly values: Float64Array;
  readonly count: number;
  readonly length: number;
  /** From the start of one vector to the start of the next. */
  readonly spacing: number;
  readonly step: number;
}

type Range = readonly [first: number, count: number];

function rowsOf({ values, rows, columns }: Block): Vectors {
  return { values, count: rows, length: columns, spacing: columns, step: 1 };
}

function columnsOf({ values, rows, columns }: Block): Vectors {
  return { values, count: columns, length: rows, spacing: 1, step: columns };
}

/** Interleaves some entries of some vectors. The last vector is repeated to fill its group of four. */
function pack(target: Float64Array, vectors: Vectors, [first, count]: Range, [from, depth]: Range): void {
  const { values, spacing, step } = vectors;
  const last = first + count - 1;
  for (let i = first, to = 0; i <= last; i += 4) {
    const second = Math.min(1, last - i) * spacing;
    const third = Math.min(2, last - i) * spacing;
    const fourth = Math.min(3, last - i) * spacing;
    for (let k = 0, at = i * spacing + from * step; k < depth; k++, at += step, to += 4) {
      target[to] = values[at];
      target[to + 1] = values[at + second];
      target[to + 2] = values[at + third];
      target[to + 3] = values[at + fourth];
    }
  }
}

/** Writes one panel of the dot products into `result`. On the diagonal of A·Aᵀ, only its lower triangle. */
function fillPanel(result: Float64Array, a: Vectors, b: Vectors, rows: Range, columns: Range): void {
  const height = roundUp(rows[1], 4);
  const width = roundUp(columns[1], 4);
  const mostDepth = Math.min(DEPTH, a.length);
  const left = height * width;
  const right = a === b && rows[0] === columns[0] ? left : left + height * mostDepth;
  const heap = reserve(right + width * mostDepth).fill(0, 0, left);
  for (let from = 0; from < a.length; from += DEPTH) {
    const depth = Math.min(DEPTH, a.length - from);
    pack(heap.subarray(left), a, rows, [from, depth]);
    if (right !== left) pack(heap.subarray(right), b, columns, [from, depth]);
    productKernels().addProduct(0, left, right, height, width, depth, depth);
  }
  for (let i = 0; i < rows[1]; i++) {
    result.set(heap.subarray(i * width, i * width + columns[1]), (rows[0] + i) * b.count + columns[0]);
  }
}

function dotProducts(a: Vectors, b: Vectors): Block {
  const values = new Float64Array(a.count * b.count);
  for (let i = 0; i < a.count; i += PANEL) {
    for (let j = 0; j < (a === b ? i + 1 : b.count); j += PANEL) {
      fillPanel(values, a, b, [i, Math.min(PANEL, a.count - i)], [j, Math.min(PANEL, b.count - j)]);
    }
  }
  return { values, rows: a.count, columns: b.count };
}

/** A·Aᵀ, the Gram matrix of the rows. It is exactly symmetric. */
export function gram(a: Block): Block {
  const rows = rowsOf(a);
  const product = dotProducts(rows, rows);
  const { values, columns: size } = product;
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) values[i * size + j] = values[j * size + i];
  }
  return product;
}

/** A·Bᵀ: the dot product of each row of A with each row of B. */
export function dotRowsFlat(a: Block, b: Block): Block {
  return a === b ? gram(a) : dotProducts(rowsOf(a), rowsOf(b));
}

/** A·B */
export function multiplyFlat(a: Block, b: Block): Block {
  return dotProducts(rowsOf(a), columnsOf(b));
}

/** A·Bᵀ, for arrays of rows. */
export function dotRows(a: Matrix, b: Matrix): number[][] {
  if (a.length === 0 || b.length === 0) return a.map(() => []);
  const left = blockOf(a);
  return unflatten(dotRowsFlat(left, a === b ? left : blockOf(b)).values, b.length);
}
