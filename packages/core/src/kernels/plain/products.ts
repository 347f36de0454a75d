// The plain twin of assembly/products.ts.
// An interleaved matrix keeps four rows together, column by column, so products read memory in order.
import { productsBinary } from "../binaries.ts";
import { heap, kernelsOf } from "../heap.ts";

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
};

export const productKernels: () => typeof plain = /* @__PURE__ */ kernelsOf(productsBinary, plain);
