// The only difference between testing in memory and testing a stream: where the rows come from.
import type { Dataset, Label } from "@fisherkit/core";
import { refuseChangedData } from "../splits/split.ts";
import { type Task, wait } from "../task.ts";
import { labelledRows } from "./labels.ts";

/** Rows that are too many to hold. Each call starts again from the first row. */
export type Batches = () => AsyncIterable<Dataset>;

export interface RowSource {
  /** All the rows, if they are in memory. */
  readonly held?: Dataset;
  /** One pass over the rows, in their order. It returns how many they are. */
  read(visit?: (batch: Dataset, firstRow: number) => Task<unknown>): Task<number>;
}

export function heldRows(data: Dataset): RowSource {
  return {
    held: data,
    *read(visit) {
      if (visit) yield* visit(data, 0);
      return data.rows;
    },
  };
}

/** The batches, each coded by the given classes. `rows` is how many an earlier reading found. */
export function streamedRows(batches: Batches, classes: readonly Label[], rows?: number): RowSource {
  return {
    *read(visit) {
      const iterator = batches()[Symbol.asyncIterator]();
      try {
        for (let firstRow = 0; ; ) {
          const next = yield* wait(iterator.next());
          if (next.done) return firstRow === (rows ?? firstRow) ? firstRow : refuseChangedData();
          if (visit && next.value.rows > 0) yield* visit(labelledRows(next.value, classes), firstRow);
          firstRow += next.value.rows;
        }
      } finally {
        yield* wait(iterator.return?.());
      }
    },
  };
}
