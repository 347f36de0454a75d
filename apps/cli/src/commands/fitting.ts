// What fit and explain share: from DATA and a SPEC to a model.
import {
  type Dataset,
  fail,
  isMoments,
  isSupervised,
  type Model,
  type Moments,
  momentsOf,
  needsOf,
  priorsOf,
} from "@fisherkit/core";
import { classifierOf, type Method, methodOf } from "@fisherkit/methods";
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

/** The line that names the methods which the shared priors did not touch. */
export function priorsFacts(
  methods: readonly Method[],
  { priors }: MethodFlags,
  titles = methods.map(({ title }) => title),
): Facts {
  if (!priors) return [];
  const given =
    typeof priors === "string"
      ? priors
      : Object.entries(priors)
          .map(([label, prior]) => `${label} ${+prior.toPrecision(6)}`)
          .join(", ");
  const untouched = titles.filter((_, m) => !methods[m].tookPriors);
  return [["Priors", given + (untouched.length > 0 ? `; not used by ${untouched.join(", ")}` : "")]];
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
  const prices: Facts = costs.length > 0 ? [["Costs", describeCosts(costs)]] : [];
  return {
    model,
    method,
    data,
    facts: [
      ...facts,
      ["Method", `${method.title} (${method.spec})`],
      ...priorsFacts([method], flags),
      ...prices,
    ],
  };
}

export function describeCosts(costs: ReturnType<typeof costsAmong>): string {
  return `${costs.map(({ truth, predicted, cost }) => `${truth} taken for ${predicted} costs ${cost}`).join(", ")}; other mistakes cost 1`;
}
