// The plain twin of assembly/sums.ts.
import { sumsBinary } from "../binaries.ts";
import { heap, kernelsOf } from "../heap.ts";

const plain = {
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
};

export const sumKernels: () => typeof plain = /* @__PURE__ */ kernelsOf(sumsBinary, plain);
