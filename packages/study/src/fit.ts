import {
  type ClassifierModel,
  type Cost,
  type Explanation,
  explain,
  fail,
  isFisherkitError,
  type Model,
  type Refusal,
  type Text,
} from "@fisherkit/core";
import { message, setting } from "@fisherkit/core/messages";
import { refusalOf } from "@fisherkit/core/toolkit";
import { isTuned, needsOfLearner, type Tuning } from "@fisherkit/evaluate";
import { classifierOf, type Method, methodOf } from "@fisherkit/methods";
import { fitModel } from "@fisherkit/threads";
import type { Fact, StudyData } from "./data/types.ts";
import { decisionFacts } from "./decisions.ts";
import { hintsFor } from "./hints.ts";
import {
  checkLearnable,
  classifiersFor,
  type MethodRequest,
  type MethodsRequest,
  settingsFor,
} from "./methods.ts";
import type { Entry } from "./scenes/methods.ts";

interface Fit {
  readonly model: Model;
  /** The errors of each value, where the SPEC gave several to choose from. */
  readonly tuning?: Tuning;
}

export interface FittedMethod extends Fit {
  readonly method: Method;
  /** What was read, the priors and costs, and the method. */
  readonly facts: readonly Fact[];
  readonly hints: readonly Text[];
}

/** A method fitted to all the training rows, or the reason why it was not. */
export interface FittedEntry extends Entry, Pick<Fit, "tuning"> {
  readonly refusal?: Refusal;
}

async function fit(data: StudyData, { learner }: Method, costs?: readonly Cost[]): Promise<Fit> {
  const { workers } = data;
  if (isTuned(learner)) return learner.search(await data.rows(), { costs });
  const { rows, spread } = needsOfLearner(learner);
  if (rows) return { model: await fitModel(learner, await data.rows(), { costs, workers }) };
  return { model: learner.fit(await data.moments(spread), { costs }) };
}

/** Fits `method` as it is, and says what was done. */
export async function fitAsGiven(
  data: StudyData,
  method: Method,
  request: MethodRequest,
): Promise<FittedMethod> {
  const { costs = [] } = request;
  checkLearnable(data, request);
  if (costs.length > 0 && method.learner.kind !== "classifier") {
    fail(
      "BAD_OPTION",
      message("study.costs-need-classes", "{cost} needs classes and a classifier.", {
        cost: setting("cost"),
      }),
    );
  }
  const { model, tuning } = await fit(data, method, costs);
  const facts: Fact[] = [
    ...data.facts,
    ...decisionFacts([method], data, request),
    [
      message("study.fact-method", "Method"),
      message("study.title-and-spec", "{title}: {spec}", { title: method.title, spec: method.spec }),
    ],
  ];
  return { model, tuning, method, facts, hints: hintsFor(data, [method]) };
}

/** Fits one method to all the training rows. With classes to tell apart, a projection gets a classifier after it. */
export function fitMethod(data: StudyData, request: MethodRequest): Promise<FittedMethod> {
  const read = data.classes.length > 1 ? classifierOf : methodOf;
  return fitAsGiven(data, read(request.spec, settingsFor(data, request)), request);
}

/** Its working, with the statistics that need the data. */
export async function explainMethod(
  data: StudyData,
  request: MethodRequest,
): Promise<FittedMethod & { readonly explanation: Explanation }> {
  const fitted = await fitMethod(data, request);
  const { model, method } = fitted;
  // Rows that the method needed are held, and a model may fill their gaps in its own way.
  const training = needsOfLearner(method.learner).rows ? await data.rows() : data.overview;
  return { ...fitted, explanation: explain(model, training) };
}

export async function fitEntry(
  data: StudyData,
  method: Method,
  costs?: readonly Cost[],
): Promise<FittedEntry> {
  const { title, spec, takesCosts } = method;
  try {
    const { model, tuning } = await fit(data, method, takesCosts ? costs : undefined);
    return { title, spec, model: model as ClassifierModel, tuning };
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    return { title, spec, refusal: refusalOf(error) };
  }
}

/** The models that figures show. Costs go only to the methods that can use them. */
export async function fitMethods(data: StudyData, request: MethodsRequest = {}): Promise<FittedEntry[]> {
  // Its moments then serve every method.
  await data.subject();
  const entries: FittedEntry[] = [];
  for (const method of classifiersFor(data, request))
    entries.push(await fitEntry(data, method, request.costs));
  return entries;
}
