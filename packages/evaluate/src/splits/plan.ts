import { type DataInput, type Dataset, fail, type Label, type Message } from "@fisherkit/core";
import { message, show } from "@fisherkit/core/messages";
import { refuseUnknownKeys } from "@fisherkit/core/toolkit";

export const DEFAULT_SEED = 1;

interface Seeded {
  readonly repeats?: number;
  readonly seed?: number;
}

/** The ways of testing that use only the training data. Splits are stratified, and keep groups whole. */
export type SplitPlan =
  | { readonly kind: "resubstitute" }
  | { readonly kind: "leave-one-out" }
  | ({ readonly kind: "holdout"; readonly share: number } & Seeded)
  | ({ readonly kind: "k-fold"; readonly folds: number } & Seeded);

export type TestPlan<Rows> = { readonly kind: "test"; readonly data: Rows };

export type Plan<L extends Label = Label> = SplitPlan | TestPlan<DataInput<L> | Dataset<L>>;

type AnyPlan = SplitPlan | { readonly kind: "test" };

export const DEFAULT_PLAN = { kind: "k-fold", folds: 5 } as const;

const MAX_REPEATS = 1000;

const KEYS: Readonly<Record<Plan["kind"], readonly string[]>> = {
  test: ["data"],
  resubstitute: [],
  "leave-one-out": [],
  holdout: ["share", "repeats", "seed"],
  "k-fold": ["folds", "repeats", "seed"],
};

export function repeatsOf(plan: AnyPlan): number {
  return ("repeats" in plan ? plan.repeats : undefined) ?? 1;
}

export function seedOf(plan: AnyPlan): number {
  return ("seed" in plan ? plan.seed : undefined) ?? DEFAULT_SEED;
}

/** Refuses what is wrong with a plan whatever the data. */
export function checkPlan(plan: AnyPlan): void {
  if (!Object.hasOwn(KEYS, plan?.kind)) {
    fail(
      "BAD_OPTION",
      message("evaluate.no-plan", "{plan} is not a plan. Its kind is one of {kinds}.", {
        plan: show(plan),
        kinds: Object.keys(KEYS),
      }),
    );
  }
  refuseUnknownKeys(plan, ["kind", ...KEYS[plan.kind]], plan.kind);
  const repeats = repeatsOf(plan);
  if (!Number.isInteger(repeats) || repeats < 1 || repeats > MAX_REPEATS) {
    fail(
      "BAD_OPTION",
      message(
        "evaluate.bad-repeats",
        "The number of repeats must be a whole number from 1 to {most}, not {repeats}.",
        { most: MAX_REPEATS, repeats: show(repeats) },
      ),
    );
  }
  if (plan.kind === "holdout" && !(plan.share > 0 && plan.share < 1)) {
    fail(
      "BAD_OPTION",
      message("evaluate.bad-share", "The share held out must lie between 0 and 1, not {share}.", {
        share: show(plan.share),
      }),
    );
  }
  if (plan.kind === "k-fold" && !(Number.isInteger(plan.folds) && plan.folds >= 2)) {
    fail(
      "BAD_OPTION",
      message("evaluate.bad-folds", "The number of folds must be a whole number from 2 up, not {folds}.", {
        folds: show(plan.folds),
      }),
    );
  }
}

/** A plan in words, to follow "Tested by". `groups` is how many the data has, if any. */
export function planDescription(plan: AnyPlan, groups = 0): Message {
  const [seed, repeats] = [seedOf(plan), repeatsOf(plan)];
  switch (plan.kind) {
    case "test":
      return message("evaluate.plan-test", "a separate test set");
    case "resubstitute":
      return message("evaluate.plan-resubstitute", "resubstitution (the training rows, so it is optimistic)");
    case "leave-one-out":
      return groups > 0
        ? message("evaluate.plan-each-group", "leaving out each of the {groups} groups in turn", { groups })
        : message("evaluate.plan-each-row", "leave-one-out cross-validation");
    case "holdout":
      return message(
        "evaluate.plan-holdout",
        "a stratified holdout of {percent}%{groups, plural, =0 {} other { in whole groups}}{repeats, plural, =1 {} other {, repeated # times}}, seed {seed}",
        { percent: Number((plan.share * 100).toPrecision(6)), groups, repeats, seed },
      );
    case "k-fold":
      return message(
        "evaluate.plan-k-fold",
        "stratified {folds}-fold cross-validation{groups, plural, =0 {} other { in whole groups}}{repeats, plural, =1 {} other {, repeated # times}}, seed {seed}",
        { folds: plan.folds, groups, repeats, seed },
      );
  }
}
