import { dataset, selectRows } from "@fisherkit/core";
import { countRows } from "../src/rows/counts.ts";
import { splitOf } from "../src/splits/split.ts";

/** The rows of `{ x, y, groups }` whose numbers pass the test. */
export const pick = (data, test) =>
  Object.fromEntries(Object.entries(data).map(([name, list]) => [name, list.filter((_, i) => test(i))]));

/** Each row's fold. */
export function foldsOf(data, plan, repeat = 0) {
  const rows = dataset(data);
  return splitOf(countRows(rows), plan, repeat).start()(rows);
}

/** The data as a stream, which counts how often it is read. */
export function inBatches(data, size) {
  const whole = dataset(data);
  async function* batches() {
    batches.passes++;
    for (let first = 0; first < whole.rows; first += size) {
      const length = Math.min(size, whole.rows - first);
      yield selectRows(
        whole,
        Array.from({ length }, (_, i) => first + i),
      );
    }
  }
  batches.passes = 0;
  return batches;
}
