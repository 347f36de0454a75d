import {
  type ClassifierLearner,
  type Dataset,
  fail,
  type Label,
  type Moments,
  mergeMoments,
  momentsOf,
  type Spread,
  selectRows,
} from "@fisherkit/core";
import { checkMomentsSize, sum } from "@fisherkit/core/toolkit";
import { forEachFold, membersOfFolds, mergerOf } from "./folds.ts";
import { foldCountOf, foldDealer, type RandomPlan, repeatsOf } from "./plan.ts";
import type { CompareSettings, Comparison } from "./results.ts";
import { type Models, Scoreboard, withClasses } from "./scoreboard.ts";

/** Rows that are too many to hold. Each call starts again from the first row. */
export type Batches = () => AsyncIterable<Dataset>;

export type StreamPlan =
  RandomPlan | { readonly kind: "resubstitute" } | { readonly kind: "test"; readonly data: Batches };

function joined(total: Moments | undefined, batch: Dataset, spread: Spread): Moments {
  return total ? mergeMoments(total, momentsOf(batch, spread)) : momentsOf(batch, spread);
}

/** The moments of every batch together, in one pass. */
export async function momentsOfBatches(batches: AsyncIterable<Dataset>, spread: Spread): Promise<Moments> {
  let total: Moments | undefined;
  for await (const batch of batches) total = joined(total, batch, spread);
  return total ?? fail("BAD_ROWS", "There are no rows to learn from.");
}

/** Visits each batch's share of each fold. */
async function forEachPart(
  batches: Batches,
  { counts, classes }: Moments,
  plan: RandomPlan,
  repeat: number,
  visit: (fold: number, part: Dataset, rowOf: (i: number) => number) => void,
): Promise<void> {
  const deal = foldDealer(counts, plan, repeat);
  let first = 0;
  for await (const given of batches()) {
    const batch = withClasses(given, classes);
    for (const [fold, rows] of membersOfFolds(
      deal(batch.labels as Int32Array),
      foldCountOf(plan),
    ).entries()) {
      if (rows.length > 0) visit(fold, selectRows(batch, rows), (i) => first + rows[i]);
    }
    first += batch.rows;
  }
}

/**
 * `compare` in constant memory, for learners that fit from moments. `census` is the moments of the
 * batches, of which only the counts are read. The folds are the ones that `compare` would deal.
 */
export async function compareBatches(
  batches: Batches,
  census: Moments,
  learners: readonly ClassifierLearner[],
  plan: StreamPlan,
  settings: CompareSettings = {},
): Promise<Comparison<Label>> {
  let testedRows = sum(census.counts) * (plan.kind === "holdout" ? plan.share : 1);
  if (plan.kind === "test" && settings.curves)
    testedRows = sum((await momentsOfBatches(plan.data(), "none")).counts);
  const board = new Scoreboard(learners, census, testedRows, settings);
  const { spread } = board;
  if (plan.kind === "test" || plan.kind === "resubstitute") {
    const models = board.fit(await momentsOfBatches(batches(), spread));
    let first = 0;
    for await (const batch of plan.kind === "test" ? plan.data() : batches()) {
      board.test(models, withClasses(batch, census.classes), (i) => first + i);
      first += batch.rows;
    }
    return board.finish();
  }
  checkMomentsSize(census.features.length, census.classes.length, spread, foldCountOf(plan));
  for (let repeat = 0; repeat < repeatsOf(plan); repeat++) {
    const folds: Moments[] = [];
    await forEachPart(batches, census, plan, repeat, (fold, part) => {
      folds[fold] = joined(folds[fold], part, spread);
    });
    const models: Models[] = [];
    if (plan.kind === "holdout") models.push(board.fit(folds[1]));
    else forEachFold(plan.folds, mergerOf(folds), (_, others) => models.push(board.fit(others)));
    await forEachPart(batches, census, plan, repeat, (fold, part, rowOf) => {
      if (fold < models.length) board.test(models[fold], part, rowOf, repeat);
    });
  }
  return board.finish();
}
