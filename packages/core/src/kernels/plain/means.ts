// The plain twin of assembly/means.ts.
import { meansBinary } from "../binaries.ts";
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
};

export const meanKernels: () => typeof plain = /* @__PURE__ */ kernelsOf(meansBinary, plain);
