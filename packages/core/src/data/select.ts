import { tabulate } from "../linear/matrix.ts";
import { type Dataset, membersOf } from "./dataset.ts";
import type { Label } from "./labels.ts";

/** A copy of the listed rows. It keeps every class, also one that is left without rows. */
export function selectRows<L extends Label>(data: Dataset<L>, chosen: ArrayLike<number>): Dataset<L> {
  const { columns, labels: allLabels, weights: allWeights, values: allValues } = data;
  const values = new Float64Array(chosen.length * columns);
  const labels = allLabels && new Int32Array(chosen.length);
  for (let i = 0; i < chosen.length; i++) {
    const from = chosen[i] * columns;
    for (let j = 0; j < columns; j++) values[i * columns + j] = allValues[from + j];
    if (labels) labels[i] = allLabels[chosen[i]];
  }
  const weights = allWeights && Float64Array.from(chosen, (row) => allWeights[row]);
  return { ...data, values, rows: chosen.length, labels, weights };
}

export function rowAt({ values, columns }: Dataset, row: number): number[] {
  return tabulate(columns, (j) => values[row * columns + j]);
}

/** Each class's rows as plain arrays: classes × rows × features. */
export function rowsByClass(data: Dataset): number[][][] {
  return membersOf(data).map((members) => Array.from(members, (row) => rowAt(data, row)));
}
