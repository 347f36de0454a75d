import { type Dataset, membersOf } from "../data/dataset.ts";
import { CHUNK, reserve, roundUp } from "./heap.ts";
import { deviationKernels } from "./plain/deviations.ts";
import { meanKernels } from "./plain/means.ts";
import { DEPTH, productKernels } from "./plain/products.ts";

export interface Sums {
  readonly counts: Float64Array;
  /** Classes × features, row-major. */
  readonly means: Float64Array;
}

/** Sums are taken from each class's first row, so a constant column has exactly its value as its mean. */
export function classMeans({ values, rows, columns, labels, weights }: Dataset, groups: number): Sums {
  const size = groups * columns;
  const step = Math.ceil(CHUNK / columns);
  const tags = 2 * size + step * columns;
  const heap = reserve(tags + 2 * step).fill(0, 0, 2 * size);
  const counts = new Float64Array(groups);
  const addChunk = (first: number, count: number): void => {
    for (let i = 0; i < count; i++) {
      const k = labels ? labels[first + i] : 0;
      const weight = weights ? weights[first + i] : 1;
      if (counts[k] === 0 && weight > 0) {
        heap.set(values.subarray((first + i) * columns, (first + i + 1) * columns), size + k * columns);
      }
      counts[k] += weight;
      heap[tags + i] = k;
      heap[tags + count + i] = weight;
    }
    heap.set(values.subarray(first * columns, (first + count) * columns), 2 * size);
    meanKernels().addRows(0, size, 2 * size, tags, count, columns);
  };
  for (let first = 0; first < rows; first += step) addChunk(first, Math.min(step, rows - first));
  const means = heap
    .slice(0, size)
    .map((sum, at) => heap[size + at] + sum / (counts[Math.floor(at / columns)] || 1));
  return { counts, means };
}

/** Σ (x − mₖ)(x − mₖ)ᵀ for each class or, if `pooled`, summed over them. */
export function scattersOf(data: Dataset, means: Float64Array, pooled: boolean): Float64Array[] {
  const { values, rows, columns, labels, weights } = data;
  const members = membersOf(pooled ? { rows, classes: [] } : data);
  // A width that is a large power of two would put a whole column in one line of the cache.
  const padded = roundUp(columns + +(columns % 256 === 0), 4);
  // A chunk should give each matrix enough rows for a full product.
  const step = Math.min(
    rows,
    Math.ceil(Math.min(Math.max(CHUNK / columns, DEPTH * members.length * 0.9), 2 ** 22 / columns)),
  );
  const centres = members.length * padded * padded;
  const source = centres + means.length;
  const picks = source + step * columns;
  const packed = picks + 3 * DEPTH;
  const heap = reserve(packed + padded * DEPTH).fill(0, 0, centres);
  const { deviations } = deviationKernels();
  const { addProduct } = productKernels();
  heap.set(means, centres);
  const done = new Int32Array(members.length);
  const addChunk = (group: number, first: number): void => {
    const list = members[group];
    for (let depth = DEPTH; depth === DEPTH; done[group] += depth) {
      depth = 0;
      for (
        let next = done[group];
        depth < DEPTH && next < list.length && list[next] < first + step;
        next++, depth++
      ) {
        const row = list[next];
        heap[picks + 3 * depth] = row - first;
        heap[picks + 3 * depth + 1] = labels ? labels[row] : 0;
        heap[picks + 3 * depth + 2] = weights ? Math.sqrt(weights[row]) : 1;
      }
      if (depth === 0) return;
      deviations(packed, source, centres, picks, depth, columns);
      addProduct(group * padded * padded, packed, packed, padded, padded, depth);
    }
  };
  for (let first = 0; first < rows; first += step) {
    heap.set(values.subarray(first * columns, (first + step) * columns), source);
    for (let group = 0; group < members.length; group++) addChunk(group, first);
  }
  return members.map((_, group) => {
    const scatter = new Float64Array(columns * columns);
    const from = group * padded * padded;
    for (let i = 0; i < columns; i++) {
      scatter.set(heap.subarray(from + i * padded, from + i * padded + i + 1), i * columns);
      for (let j = i + 1; j < columns; j++) scatter[i * columns + j] = heap[from + j * padded + i];
    }
    return scatter;
  });
}

/** Only the diagonal of each class's scatter. */
export function squaresOf(
  { values, rows, columns, labels, weights }: Dataset,
  means: Float64Array,
): Float64Array[] {
  const squares = Array.from({ length: means.length / columns }, () => new Float64Array(columns));
  for (let i = 0; i < rows; i++) {
    const k = labels ? labels[i] : 0;
    const weight = weights ? weights[i] : 1;
    for (let j = 0; j < columns; j++)
      squares[k][j] += weight * (values[i * columns + j] - means[k * columns + j]) ** 2;
  }
  return squares;
}
