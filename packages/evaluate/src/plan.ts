import { type DataInput, type Dataset, fail, type Label, seededRandom, type Vector } from "@fisherkit/core";
import { show } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";

export const DEFAULT_SEED = 1;

/** The ways of testing that use only the training data. Splits are stratified and follow the seed. */
export type SplitPlan =
  | { readonly kind: "resubstitute" }
  | { readonly kind: "leave-one-out" }
  | { readonly kind: "holdout"; readonly share: number; readonly seed?: number }
  | { readonly kind: "k-fold"; readonly folds: number; readonly repeats?: number; readonly seed?: number };

export type Plan<L extends Label = Label> =
  SplitPlan | { readonly kind: "test"; readonly data: DataInput<L> | Dataset<L> };

export type RandomPlan = Extract<SplitPlan, { kind: "holdout" | "k-fold" }>;

export const DEFAULT_PLAN = { kind: "k-fold", folds: 5 } as const;

const MAX_REPEATS = 1000;

export function repeatsOf(plan: { kind: string; repeats?: number }): number {
  const repeats = (plan.kind === "k-fold" ? plan.repeats : undefined) ?? 1;
  if (!Number.isInteger(repeats) || repeats < 1 || repeats > MAX_REPEATS) {
    fail(
      "BAD_OPTION",
      `The number of repeats must be a whole number from 1 to ${MAX_REPEATS}, not ${show(repeats)}.`,
    );
  }
  return repeats;
}

export function foldCountOf(plan: RandomPlan): number {
  return plan.kind === "holdout" ? 2 : plan.folds;
}

/** Fold 0 is tested and fold 1 trains. Every class keeps a row to train on. */
function holdoutQuotas(counts: Vector, share: number): number[][] {
  if (!(share > 0 && share < 1))
    fail("BAD_OPTION", `The share held out must lie between 0 and 1, not ${show(share)}.`);
  let before = 0;
  const quotas = counts.map((count) => {
    const tested = Math.round((before + count) * share) - Math.round(before * share);
    before += count;
    const held = Math.max(0, Math.min(count - 1, tested));
    return [held, count - held];
  });
  if (quotas.every(([held]) => held === 0))
    fail("BAD_OPTION", `Holding out ${share} of ${before} rows leaves none to test.`);
  return quotas;
}

/** Each class starts where the last one stopped, so the folds also differ by at most one row in all. */
function foldQuotas(counts: Vector, folds: number): number[][] {
  const rows = sum(counts);
  if (!Number.isInteger(folds) || folds < 2 || folds > rows) {
    fail(
      "BAD_OPTION",
      `The number of folds must be a whole number from 2 to the ${rows} rows, not ${show(folds)}.`,
    );
  }
  let next = 0;
  return counts.map((count) => {
    const quota = new Array<number>(folds).fill(Math.floor(count / folds));
    for (let extra = count % folds; extra > 0; extra--) quota[next++ % folds]++;
    return quota;
  });
}

/**
 * Deals rows to folds in file order, given how many rows each class has. Each row draws from the places
 * that its class has left, which is a stratified shuffle that needs no memory of the rows.
 */
export function foldDealer(counts: Vector, plan: RandomPlan, repeat = 0): (labels: Int32Array) => Int32Array {
  const quotas = plan.kind === "holdout" ? holdoutQuotas(counts, plan.share) : foldQuotas(counts, plan.folds);
  const seeds = seededRandom(plan.seed ?? DEFAULT_SEED);
  for (let skipped = 0; skipped < repeat; skipped++) seeds();
  const random = seededRandom(Math.floor(seeds() * 2 ** 32));
  const left = [...counts];
  return (labels) =>
    labels.map((k) => {
      if (!(left[k] > 0)) fail("BAD_FILE", "The data changed between two readings.");
      const quota = quotas[k];
      let draw = Math.floor(random() * left[k]--);
      let fold = 0;
      while (draw >= quota[fold]) draw -= quota[fold++];
      quota[fold]--;
      return fold;
    });
}

export function describePlan(plan: SplitPlan | { kind: "test" }): string {
  switch (plan.kind) {
    case "test":
      return "a separate test set";
    case "resubstitute":
      return "resubstitution (the training rows, which flatters every method)";
    case "leave-one-out":
      return "leave-one-out cross-validation";
    case "holdout":
      return `a stratified holdout of ${+(plan.share * 100).toPrecision(6)}%, seed ${plan.seed ?? DEFAULT_SEED}`;
    case "k-fold": {
      const repeated = repeatsOf(plan) > 1 ? `, repeated ${plan.repeats} times` : "";
      return `stratified ${plan.folds}-fold cross-validation${repeated}, seed ${plan.seed ?? DEFAULT_SEED}`;
    }
  }
}
