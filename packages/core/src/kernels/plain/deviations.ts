// The plain twin of assembly/deviations.ts.
import { deviationsBinary } from "../binaries.ts";
import { heap, kernelsOf } from "../heap.ts";

const plain = {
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

export const deviationKernels: () => typeof plain = /* @__PURE__ */ kernelsOf(deviationsBinary, plain);
