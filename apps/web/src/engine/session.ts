// The comparison and the fitted models for one job, kept while only the view changes.
import {
  type ClassifierLearner,
  type ClassifierModel,
  type Cost,
  gaussianMoments,
  isFisherkitError,
  type Label,
} from "@fisherkit/core";
import { type Comparison, compare, describePlan, type Plan } from "@fisherkit/evaluate";
import { counted } from "@fisherkit/io";
import { classifierOf, type Method, trueBayes } from "@fisherkit/methods";
import { type Entry, type Fitted, fitToAll, fittedOf, unlessRefused } from "@fisherkit/report";
import { costsAmong, priorsAmong, splitPlanOf } from "../state/choices.ts";
import { gaussiansOf } from "../state/drawing.ts";
import { dataKey, type Loaded, load } from "./data.ts";
import type { Job, Progress } from "./types.ts";

export interface Session {
  readonly loaded: Loaded;
  readonly methods: readonly Method<ClassifierLearner>[];
  readonly entries: readonly Entry[];
  /** The methods that could be fitted, then the true Bayes rule where it is known. */
  readonly fitted: readonly Fitted[];
  readonly costs: readonly Cost[];
  readonly comparison?: Comparison;
  readonly refusal?: string;
  readonly testedBy: string;
  readonly usesTestFile: boolean;
}

/** Far from the styles that the listed methods take in turn. */
export const TRUTH_STYLE = 15;

function truthOf(
  { settings, upload }: Job,
  classes: readonly Label[],
  costs: readonly Cost[],
): ClassifierModel | undefined {
  const { data } = settings;
  if (upload || data.kind !== "drawn" || !data.truth) return undefined;
  return unlessRefused(() =>
    trueBayes(priorsAmong(settings, classes)).fit(gaussianMoments(gaussiansOf(data)), { costs }),
  );
}

async function start(job: Job, progress?: Progress): Promise<Session> {
  const { settings } = job;
  const loaded = await load(job, progress);
  const { data, subject, test } = loaded;
  const costs = costsAmong(settings, data.classes);
  const methods = settings.specs.map((spec) =>
    classifierOf(spec, { priors: priorsAmong(settings, data.classes) }),
  );
  const usesTestFile = settings.testing === "test" && test !== undefined;
  const plan: Plan = usesTestFile ? { kind: "test", data: test.data } : splitPlanOf(settings);
  let comparison: Comparison | undefined;
  let refusal: string | undefined;
  try {
    progress?.("Testing", 0);
    const onProgress = (share: number): void => progress?.("Testing", share);
    comparison = compare(
      data,
      methods.map(({ learner }) => learner),
      plan,
      { costs, curves: true, onProgress },
    );
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    refusal = error.message;
  }
  progress?.("Drawing", 1);
  const entries = methods.map(({ title, spec, learner }) => ({
    title,
    spec,
    model: fitToAll(learner, subject, data, costs),
  }));
  const truth = truthOf(job, data.classes, costs);
  const fitted = [
    ...fittedOf(entries),
    ...(truth ? [{ title: "True Bayes", style: TRUTH_STYLE, model: truth }] : []),
  ];
  const testedBy = describePlan(plan) + (usesTestFile ? ` of ${counted(test.data.rows, "row")}` : "");
  return { loaded, methods, entries, fitted, costs, comparison, refusal, testedBy, usesTestFile };
}

let last: { key: string; session: Session } | undefined;

export async function sessionOf(job: Job, progress?: Progress): Promise<Session> {
  const { specs, priors, costs, testing, folds, repeats, share, seed } = job.settings;
  const key = dataKey(job) + JSON.stringify([specs, priors, costs, testing, folds, repeats, share, seed]);
  if (last?.key === key) return last.session;
  const session = await start(job, progress);
  last = { key, session };
  return session;
}
