// Turns the counts of all the repeats into rates, intervals and p.
import type { Matrix, Vector } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";
import type { Measures } from "../results.ts";
import type { AnswerCounts } from "./answer-counter.ts";
import { errorsOf, lossOf } from "./losses.ts";
import { balancedAccuracy, classMetricsOf } from "./metrics.ts";
import { effectiveRows, pairedTest, wilsonInterval } from "./significance.ts";

/** The counts of `repeats` repeats, added up. */
export interface Totals extends AnswerCounts {
  readonly repeats: number;
}

function addVectors(a: Vector, b: Vector): number[] {
  return a.map((value, place) => value + b[place]);
}

export function addRepeat(totals: Totals | undefined, counts: AnswerCounts): Totals {
  if (!totals) return { ...counts, repeats: 1 };
  const { confusions, differences, groups } = counts;
  return {
    repeats: totals.repeats + 1,
    confusions: totals.confusions.map((own, m) => own.map((row, k) => addVectors(row, confusions[m][k]))),
    differences: totals.differences.map((own, m) =>
      own.map(({ absolute, squared }, other) => ({
        absolute: absolute + differences[m][other].absolute,
        squared: squared + differences[m][other].squared,
      })),
    ),
    groups: totals.groups &&
      groups && {
        count: totals.groups.count + groups.count,
        squaredRows: totals.groups.squaredRows + groups.squaredRows,
        squaredErrors: addVectors(totals.groups.squaredErrors, groups.squaredErrors),
        errorsByRows: addVectors(totals.groups.errorsByRows, groups.errorsByRows),
      },
  };
}

/** Repeats reuse the rows, so an interval is that of one average repeat. */
function independentRows({ groups, repeats }: Totals, m: number, tested: number, errors: number): number {
  if (!groups) return tested / repeats;
  return effectiveRows({
    groups: groups.count / repeats,
    rows: tested / repeats,
    errors: errors / repeats,
    squaredRows: groups.squaredRows / repeats,
    squaredErrors: groups.squaredErrors[m] / repeats,
    errorsByRows: groups.errorsByRows[m] / repeats,
  });
}

export function measuresOf(totals: Totals, m: number, costs?: Matrix): Measures {
  const confusion = totals.confusions[m];
  const perClass = classMetricsOf(confusion);
  const tested = sum(confusion.map(sum));
  const errors = errorsOf(confusion);
  return {
    tested,
    errors,
    errorRate: errors / tested,
    interval: wilsonInterval(errors / tested, independentRows(totals, m, tested, errors)),
    confusion,
    perClass,
    balancedAccuracy: balancedAccuracy(perClass),
    ...(costs && { meanCost: lossOf(confusion, costs) / tested }),
  };
}

/** The p of the gap between two methods, likewise in one average repeat. */
export function pBetween(
  { differences, repeats }: Totals,
  losses: Vector,
  first: number,
  second: number,
): number {
  if (first === second) return 1;
  const { absolute, squared } = differences[Math.max(first, second)][Math.min(first, second)];
  return pairedTest((losses[first] - losses[second]) / repeats, {
    absolute: absolute / repeats,
    squared: squared / repeats,
  });
}
