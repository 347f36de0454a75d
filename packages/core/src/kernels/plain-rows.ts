// The plain twin of assembly/rows.ts. Matrices are named by their place in the heap.
// An interleaved matrix keeps four rows together, column by column, so products read memory in order.
import { rowsBinary } from "./binaries.ts";
import { heap, kernelsOf } from "./heap.ts";

const plain = {
  /**
   * target += left · rightᵀ for interleaved matrices whose row counts are multiples of four.
   * Row j of `right` is zero past column `band + j`. With left = right, only the lower triangle is sure.
   */
  addProduct(
    target: number,
    left: number,
    right: number,
    rows: number,
    columns: number,
    depth: number,
    band: number,
  ): void {
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < (left === right ? i + 1 : columns); j++) {
        const a = left + (i & ~3) * depth + (i & 3);
        const b = right + (j & ~3) * depth + (j & 3);
        let sum = 0;
        for (let k = 0, end = 4 * Math.min(depth, band + j + 1); k < end; k += 4)
          sum += heap[a + k] * heap[b + k];
        heap[target + i * columns + j] += sum;
      }
    }
  },

  /** Interleaves row-major `source`, less `centre`. */
  interleave(target: number, source: number, centre: number, rows: number, width: number): void {
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < width; j++) {
        heap[target + (i & ~3) * width + (i & 3) + 4 * j] = heap[source++] - heap[centre + j];
      }
    }
  },

  /** Adds weight · (row − origin) to the sums of each row's class. `tags` has the classes, then the weights. */
  addRows(sums: number, origins: number, source: number, tags: number, rows: number, width: number): void {
    for (let i = 0; i < rows; i++) {
      for (let j = 0, at = heap[tags + i] * width; j < width; j++, at++) {
        heap[sums + at] += heap[tags + rows + i] * (heap[source++] - heap[origins + at]);
      }
    }
  },

  /** Interleaves the transpose of factor · (row − mean). Each pick is a row's number, its class and its factor. */
  deviations(
    target: number,
    source: number,
    means: number,
    picks: number,
    rows: number,
    width: number,
  ): void {
    for (let i = 0; i < rows; i++, picks += 3) {
      for (let j = 0; j < width; j++) {
        heap[target + (j & ~3) * rows + (j & 3) + 4 * i] =
          heap[picks + 2] *
          (heap[source + heap[picks] * width + j] - heap[means + heap[picks + 1] * width + j]);
      }
    }
  },

  /** The squared distance from each of `rows` rows to each of `count` points. */
  distances(
    target: number,
    source: number,
    points: number,
    rows: number,
    count: number,
    width: number,
  ): void {
    for (let i = 0; i < rows; i++) {
      for (let k = 0; k < count; k++) {
        let sum = 0;
        for (let j = 0; j < width; j++)
          sum += (heap[source + i * width + j] - heap[points + k * width + j]) ** 2;
        heap[target++] = sum;
      }
    }
  },
};

export const rowKernels: () => typeof plain = /* @__PURE__ */ kernelsOf(rowsBinary, plain);
