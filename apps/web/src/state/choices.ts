// The settings, in the forms that the library takes.
import type { Cost, Label, Priors } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";
import type { SplitPlan } from "@fisherkit/evaluate";
import type { Settings } from "./settings.ts";

/** Classes come and go as points are drawn and erased. A new one gets an even share. */
export function priorsAmong(
  { priors }: Pick<Settings, "priors">,
  classes: readonly Label[],
): Priors | undefined {
  if (typeof priors === "string") return priors === "counts" ? undefined : priors;
  const given = new Map(priors);
  const weights = classes.map((label) => given.get(String(label)) ?? 1 / classes.length);
  const total = sum(weights);
  return total > 0
    ? Object.fromEntries(classes.map((label, k) => [label, Number((weights[k] / total).toPrecision(6))]))
    : "equal";
}

export function costsAmong({ costs }: Settings, classes: readonly Label[]): Cost[] {
  const known = classes.map(String);
  return costs.filter(
    ({ truth, predicted, cost }) => cost !== 1 && known.includes(truth) && known.includes(predicted),
  );
}

export function splitPlanOf({ testing, folds, repeats, share, seed }: Settings): SplitPlan {
  if (testing === "holdout") return { kind: testing, share, seed };
  return testing === "k-fold" || testing === "test"
    ? { kind: "k-fold", folds, repeats, seed }
    : { kind: testing };
}
