import { type ClassifierLearner, type Cost, fail, type Text } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { type CompareSettings, DEFAULT_PLAN, isScored, type Refused } from "@fisherkit/evaluate";
import type { Method } from "@fisherkit/methods";
import type { Fact, StudyData, Tested, TestPlan } from "./data/types.ts";
import { decisionFacts } from "./decisions.ts";
import { hintsFor } from "./hints.ts";
import { checkLearnable, classifiersFor, type MethodsRequest } from "./methods.ts";
import type { MethodName } from "./scenes/methods.ts";

const MOST_REASONS = 3;

export type Wanted = Pick<CompareSettings, "curves" | "answers" | "onProgress">;

export interface CompareRequest extends MethodsRequest, Wanted {
  /** By default the test set if there is one, and otherwise five folds. */
  readonly plan?: TestPlan;
}

export interface Compared<M extends MethodName = MethodName> extends Tested {
  /** In the order of the comparison's results. */
  readonly methods: readonly M[];
  /** What was read, how it was tested, and the priors and costs. */
  readonly facts: readonly Fact[];
  readonly hints: readonly Text[];
}

export interface ComparedMethods extends Compared<Method<ClassifierLearner>> {
  readonly plan: TestPlan;
  readonly costs?: readonly Cost[];
}

export function testingFact(plan: TestPlan, testedBy: Text): Fact {
  return [
    plan.kind === "test"
      ? message("study.fact-tested-on", "Tested on")
      : message("study.fact-tested-by", "Tested by"),
    testedBy,
  ];
}

/** Tests every method on the same rows. One that cannot be fitted has its refusal as its result. */
export async function compareMethods(
  data: StudyData,
  request: CompareRequest = {},
): Promise<ComparedMethods> {
  const { costs, curves, answers, onProgress, seed } = request;
  const plan = request.plan ?? (data.hasTestSet ? { kind: "test" } : { ...DEFAULT_PLAN, seed });
  checkLearnable(data, request);
  const methods = classifiersFor(data, request);
  const learners = methods.map(({ learner }) => learner);
  const tested = await data.compare(learners, plan, { costs, curves, answers, onProgress });
  return {
    ...tested,
    plan,
    costs,
    methods,
    facts: [...data.facts, testingFact(plan, tested.testedBy), ...decisionFacts(methods, data, request)],
    hints: hintsFor(data, methods),
  };
}

/** Refuses a comparison in which every method was refused. */
export function checkSomeScored({ comparison: { results }, methods }: Compared): void {
  if (results.some(isScored)) return;
  const refusals = (results as readonly Refused[]).map(({ refusal }) => refusal);
  const reasons = [...new Map(refusals.map(({ message, detail }) => [message, detail])).values()];
  const why = reasons
    .slice(0, MOST_REASONS)
    .reduce((first, next) => message("study.two-sentences", "{first} {next}", { first, next }));
  fail(
    refusals[0].code,
    results.length === 1
      ? message("study.method-refused", "{spec} cannot be used. {why}", { spec: methods[0].spec, why })
      : message("study.all-refused", "No method can be used. {why}", { why }),
  );
}
