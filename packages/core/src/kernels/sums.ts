import type { Dataset } from "../data/dataset.ts";
import { reserve, roundUp } from "./heap.ts";
import { rowKernels } from "./plain-rows.ts";

/** Rows to a product. Not a power of two, whose strides would share cache lines. */
const DEPTH = 252;

export interface Sums {
  readonly counts: Float64Array;
  /** Classes × features, row-major. */
  readonly means: Float64Array;
}

/** Sums are taken from each class's first row, so a constant column has exactly its value as its mean. */
export function classMeans({ values, rows, columns, labels, weights }: Dataset, groups: number): Sums {
  const counts = new Float64Array(groups);
  const origins = new Float64Array(groups * columns);
  const means = new Float64Array(groups * columns);
  for (let i = 0, from = 0; i < rows; i++, from += columns) {
    const k = labels ? labels[i] : 0;
    const weight = weights ? weights[i] : 1;
    const to = k * columns;
    if (counts[k] === 0 && weight > 0) origins.set(values.subarray(from, from + columns), to);
    counts[k] += weight;
    for (let j = 0; j < columns; j++) means[to + j] += weight * (values[from + j] - origins[to + j]);
  }
  for (let at = 0; at < means.length; at++) {
    means[at] = origins[at] + means[at] / (counts[Math.floor(at / columns)] || 1);
  }
  return { counts, means };
}

/** Σ (x − m)(x − m)ᵀ over the listed rows, each about its own class's mean; or its diagonal alone. */
export function scatterOf(
  data: Dataset,
  members: Int32Array,
  means: Float64Array,
  diagonal: boolean,
): Float64Array {
  const { values, columns, labels, weights } = data;
  const padded = roundUp(columns, 4);
  const scatter = new Float64Array(diagonal ? columns : columns * columns);
  const packed = diagonal ? 0 : padded * padded;
  const heap = reserve(packed + (diagonal ? 0 : padded * DEPTH)).fill(0, 0, packed);
  for (let first = 0; first < members.length; first += DEPTH) {
    const depth = Math.min(DEPTH, members.length - first);
    for (let i = 0; i < depth; i++) {
      const row = members[first + i];
      const from = row * columns;
      const mean = labels ? labels[row] * columns : 0;
      const root = weights ? Math.sqrt(weights[row]) : 1;
      const to = packed + 4 * i;
      for (let j = 0; j < columns; j++) {
        const deviation = root * (values[from + j] - means[mean + j]);
        if (diagonal) scatter[j] += deviation * deviation;
        else heap[to + (j & ~3) * depth + (j & 3)] = deviation;
      }
    }
    if (!diagonal) rowKernels().addProduct(0, packed, packed, padded, padded, depth, depth);
  }
  for (let i = 0; i < columns && !diagonal; i++) {
    for (let j = 0; j <= i; j++) scatter[i * columns + j] = scatter[j * columns + i] = heap[i * padded + j];
  }
  return scatter;
}
