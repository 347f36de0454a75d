import type { Matrix } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";

/** A ratio with nothing to divide by is null. */
export interface ClassMetrics {
  readonly tested: number;
  readonly errors: number;
  readonly precision: number | null;
  readonly recall: number | null;
  readonly specificity: number | null;
  readonly f1: number | null;
}

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

/** Each class against the rest. A row of `confusion` is a true class. */
export function classMetricsOf(confusion: Matrix): ClassMetrics[] {
  const all = sum(confusion.map(sum));
  return confusion.map((row, k) => {
    const tested = sum(row);
    const called = sum(confusion.map((other) => other[k]));
    const right = row[k];
    return {
      tested,
      errors: tested - right,
      precision: ratio(right, called),
      recall: ratio(right, tested),
      specificity: ratio(all - tested - called + right, all - tested),
      f1: ratio(2 * right, tested + called),
    };
  });
}

/** The mean recall of the classes that were tested. */
export function balancedAccuracy(classes: readonly ClassMetrics[]): number {
  const recalls = classes.flatMap(({ recall }) => recall ?? []);
  return sum(recalls) / recalls.length;
}
