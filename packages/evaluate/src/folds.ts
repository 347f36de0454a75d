import { type Dataset, type Moments, mergeMoments } from "@fisherkit/core";
import { membersOf } from "@fisherkit/core/toolkit";

/** The row numbers in each fold. */
export function membersOfFolds(folds: Int32Array, count: number): Int32Array[] {
  return membersOf({ rows: folds.length, labels: folds, classes: new Array(count) });
}

export function countsOf(data: Dataset): number[] {
  return membersOf(data).map((members) => members.length);
}

/**
 * Visits each fold with the moments of all the others. Halving the range takes about 2·count merges,
 * and nothing is ever subtracted, which would let one wild value cancel the rest.
 */
export function forEachFold(
  count: number,
  momentsOfFolds: (from: number, to: number) => Moments,
  visit: (fold: number, others: Moments) => void,
): void {
  const join = (outside: Moments | undefined, from: number, to: number): Moments =>
    outside ? mergeMoments(outside, momentsOfFolds(from, to)) : momentsOfFolds(from, to);
  const descend = (from: number, to: number, outside?: Moments): void => {
    if (to - from === 1) {
      visit(from, outside as Moments);
      return;
    }
    const middle = (from + to) >> 1;
    descend(from, middle, join(outside, middle, to));
    descend(middle, to, join(outside, from, middle));
  };
  descend(0, count);
}

/** For `forEachFold`, from each fold's own moments. */
export function mergerOf(folds: readonly Moments[]): (from: number, to: number) => Moments {
  return (from, to) =>
    to - from === 1 ? folds[from] : mergeMoments(folds[from], ...folds.slice(from + 1, to));
}
