import {
  type ClassifierLearner,
  type ClassifierModel,
  type Cost,
  type Dataset,
  type Described,
  type FitInput,
  isFisherkitError,
  type Moments,
  momentsOf,
  needsOf,
  type Spread,
  seededRandom,
  selectRows,
} from "@fisherkit/core";
import { checkMomentsSize, hasProbabilities, sum } from "@fisherkit/core/toolkit";

/** What figures are drawn from: the moments of all the rows, and enough of the rows themselves. */
export interface Subject {
  readonly moments: Moments;
  readonly rows: Dataset;
}

/** Histograms use up to this many rows, and dots up to this many. */
export const MOST_BINNED = 20_000;
export const MOST_DOTS = 1200;

/** The numbers of `most` rows, the same every time, in their order. */
export function sampleNumbers(rows: number, most: number): Int32Array {
  const random = seededRandom(1);
  const chosen = new Int32Array(Math.min(rows, most));
  for (let row = 0, taken = 0; taken < chosen.length; row++) {
    if (random() * (rows - row) < chosen.length - taken) chosen[taken++] = row;
  }
  return chosen;
}

export function sampleRows(data: Dataset, most: number): Dataset {
  return data.rows > most ? selectRows(data, sampleNumbers(data.rows, most)) : data;
}

/** The result, or nothing if the data are refused. A figure that cannot be drawn is left out. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isFisherkitError(error)) return undefined;
    throw error;
  }
}

/** As much scatter as the limits allow. */
export function widestSpread({ features, classes }: Described): Spread {
  const fits = (spread: Spread): boolean | undefined =>
    unlessRefused(() => {
      checkMomentsSize(features.length, classes.length, spread);
      return true;
    });
  return (["class", "pooled"] as const).find(fits) ?? "diagonal";
}

export function subjectOf(data: Dataset): Subject {
  return { moments: momentsOf(data, widestSpread(data)), rows: sampleRows(data, MOST_BINNED) };
}

/** The model that figures show. `data` is for a learner that needs the rows, and costs for one that can use them. */
export function fitToAll(
  learner: ClassifierLearner,
  { moments }: Subject,
  data: FitInput,
  costs?: readonly Cost[],
): ClassifierModel | undefined {
  return unlessRefused(() =>
    learner.fit(needsOf(learner.steps).rows ? data : moments, {
      costs: hasProbabilities(learner) ? costs : undefined,
    }),
  );
}

/** Says so, if only some of the rows are drawn. */
export function sampleNote({ moments }: Subject, drawn: number): string {
  const rows = sum(moments.counts);
  return drawn < rows
    ? ` A sample of ${drawn.toLocaleString("en")} of the ${rows.toLocaleString("en")} rows is drawn.`
    : "";
}
