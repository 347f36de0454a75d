// What fit and explain share: from DATA and a SPEC to a model.
import { type Dataset, fail, type Model, type Moments, momentsOf, needsOf, priorsOf } from "@fisherkit/core";
import { isMoments, isSupervised } from "@fisherkit/core/toolkit";
import { classifierOf, type Method, methodOf } from "@fisherkit/methods";
import { decisionFacts } from "@fisherkit/report";
import { costsAmong, type MethodFlags, type ReadFlags } from "../flags.ts";
import type { Input } from "../input/files.ts";
import { loadPlugins } from "../input/plugins.ts";
import { type Facts, readTraining } from "../input/training.ts";

export interface Fitting {
  readonly model: Model;
  readonly method: Method;
  readonly data: Dataset | Moments;
  readonly facts: Facts;
}

/** Refuses priors that do not fit the classes, also when no method takes them. */
export function checkPriors(data: Dataset | Moments, { priors }: MethodFlags): void {
  if (priors) priorsOf(isMoments(data) ? data : momentsOf(data, "none"), priors);
}

export async function fitFrom(
  inputs: readonly Input[],
  spec: string,
  flags: ReadFlags & MethodFlags,
  statistics = false,
): Promise<Fitting> {
  const settings = { plugins: await loadPlugins(flags.plugin), priors: flags.priors };
  const typed = methodOf(spec, settings);
  const unlabelled = !typed.learner.steps.some(isSupervised);
  const { data, facts } = await readTraining(inputs, flags, {
    ...needsOf(typed.learner.steps),
    statistics,
    unlabelled,
  });
  checkPriors(data, flags);
  // With classes to tell apart, the model should be able to predict as well as transform.
  const method = data.classes.length > 1 ? classifierOf(spec, settings) : typed;
  const costs = costsAmong(data.classes, flags.cost);
  if (costs.length > 0 && method.learner.kind !== "classifier")
    fail("BAD_OPTION", "--cost needs classes and a classifier.");
  const model = method.learner.fit(data, { costs });
  const decisions = decisionFacts([method], flags.priors, costs);
  return {
    model,
    method,
    data,
    facts: [...facts, ["Method", `${method.title}: ${method.spec}`], ...decisions],
  };
}
