// Runs a comparison, in memory or a piece at a time.

import {
  type ClassifierLearner,
  type Dataset,
  fail,
  type Moments,
  needsOf,
  type Plugin,
} from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import {
  type Comparison,
  checkTestLabels,
  compare,
  compareBatches,
  DEFAULT_PLAN,
  describePlan,
  momentsOfBatches,
  type SplitPlan,
  type StreamPlan,
} from "@fisherkit/evaluate";
import { counted, describeReading, type Reading } from "@fisherkit/io";
import { classifierOf, defaultSpecs, type Method } from "@fisherkit/methods";
import { decisionFacts } from "@fisherkit/report";
import { costsAmong, type MethodFlags, type ReadFlags } from "../flags.ts";
import type { Input } from "../input/files.ts";
import { openMatching, openTraining } from "../input/reading.ts";
import type { Facts } from "../input/training.ts";
import { showProgress } from "../output/progress.ts";
import { checkPriors } from "./fitting.ts";

export interface CompareFlags extends ReadFlags, MethodFlags {
  readonly method?: readonly string[];
  readonly test?: readonly string[];
  readonly cv?: number | "loo";
  readonly holdout?: number;
  readonly resubstitute?: boolean;
  readonly repeats?: number;
  readonly seed?: number;
  readonly details?: boolean;
  readonly json?: boolean;
  readonly report?: string;
  readonly figures?: string;
  readonly plane?: readonly string[];
}

export interface Run {
  readonly comparison: Comparison;
  readonly methods: readonly Method<ClassifierLearner>[];
  readonly training: Reading;
  /** Where the tested rows came from. */
  readonly tested: Reading;
  /** The rows, if they were held; otherwise their counts. */
  readonly data: Dataset | Moments;
  readonly testedBy: string;
  readonly facts: Facts;
}

/** Files that are known to be smaller than this are read once and held, which is quicker. */
const HELD_BYTES = 4 * 2 ** 20;

function splitPlanOf({ cv, holdout, resubstitute, repeats, seed }: CompareFlags): SplitPlan {
  if (cv === "loo" && repeats)
    fail("BAD_OPTION", "--repeats has no use with --cv loo, which is the same every time.");
  if (resubstitute) return { kind: "resubstitute" };
  if (holdout !== undefined) return { kind: "holdout", share: holdout, seed };
  return cv === "loo"
    ? { kind: "leave-one-out" }
    : { kind: "k-fold", folds: cv ?? DEFAULT_PLAN.folds, repeats, seed };
}

const LABELS_REMEDY = "Match them with --rename OLD=NEW,... or keep only some with --classes.";

function testFacts({ summary }: Reading): string {
  const lacking =
    summary.incomplete > 0 ? `, leaving out ${counted(summary.incomplete, "row")} with a missing value` : "";
  return `${counted(summary.rows, "row")} from ${listOf(summary.files.map(({ name }) => name))}${lacking}`;
}

export async function runComparison(
  inputs: readonly Input[],
  tests: readonly Input[],
  plugins: readonly Plugin[],
  flags: CompareFlags,
): Promise<Run> {
  const methodsOf = (specs: readonly string[]): Method<ClassifierLearner>[] =>
    specs.map((spec) => classifierOf(spec, { plugins, priors: flags.priors }));
  const asked = methodsOf(flags.method ?? []);
  const split = splitPlanOf(flags);
  const training = await openTraining(inputs, flags);
  const isSmall = [...inputs, ...tests].reduce((total, { size = Infinity }) => total + size, 0) < HELD_BYTES;
  const holdsRows =
    isSmall || split.kind === "leave-one-out" || asked.some(({ learner }) => needsOf(learner.steps).rows);
  const data = holdsRows ? await training.dataset() : await momentsOfBatches(training.batches(), "none");
  checkPriors(data, flags);
  const methods = flags.method ? asked : methodsOf(defaultSpecs(data));
  const learners = methods.map(({ learner }) => learner);
  const costs = costsAmong(data.classes, flags.cost);
  const curves = Boolean(flags.json || flags.details || flags.report || flags.figures);
  const settings = { costs, curves, onProgress: (share: number) => showProgress("Testing", share) };
  const test = tests.length > 0 ? await openMatching(data, tests, flags, "required") : undefined;

  let comparison: Comparison;
  if (data.kind === "dataset") {
    comparison = compare(
      data,
      learners,
      test
        ? { kind: "test", data: checkTestLabels(await test.dataset(), data.classes, LABELS_REMEDY) }
        : split,
      settings,
    );
  } else {
    const testBatches = async function* (): AsyncIterable<Dataset> {
      for await (const batch of test?.batches() ?? [])
        yield checkTestLabels(batch, data.classes, LABELS_REMEDY);
    };
    comparison = await compareBatches(
      () => training.batches(),
      data,
      learners,
      test ? { kind: "test", data: testBatches } : (split as StreamPlan),
      settings,
    );
  }

  const testedBy = test ? testFacts(test) : describePlan(split);
  const facts: Facts = [
    ...describeReading(training.summary),
    [test ? "Tested on" : "Tested by", testedBy],
    ...decisionFacts(methods, flags.priors, costs),
  ];
  return { comparison, methods, training, tested: test ?? training, data, testedBy, facts };
}
