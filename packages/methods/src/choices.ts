// What the apps choose when the user does not. These are the only places that name a method.
import {
  type ClassifierLearner,
  type Described,
  type Learner,
  type Plugin,
  type Priors,
  type ProjectionLearner,
  pipeline,
  type Step,
} from "@fisherkit/core";
import { hasProbabilities, titleOf } from "@fisherkit/core/toolkit";
import { builtIn, findPlugin } from "./catalogue.ts";
import { bayes, fisher, klPca, med, threshold } from "./list.ts";
import { formatSpec, parseSpec } from "./spec.ts";

/** What `compare` runs by default. */
export function defaultSpecs({ classes, features }: Described): string[] {
  const axes = Math.max(1, Math.min(classes.length - 1, features.length));
  return [
    "med",
    "micd",
    "whitening+med",
    `kl-pca:components=${axes}+med`,
    "kl-swsb+med",
    "fisher+med",
    "bayes",
    "bayes:covariance=class",
  ];
}

/** The projections whose first two axes make a plane to draw many features on. */
export const planeChoices: readonly { id: string; title: string; learner(): ProjectionLearner<unknown> }[] = [
  { id: "fisher", title: "Fisher plane", learner: () => fisher() },
  { id: "pca", title: "standardised PCA plane", learner: () => klPca({ standardize: true, components: 2 }) },
];

/** The SPEC that cuts a projection's one axis at a chosen place. */
export function cutSpec(projections: readonly Step[], at: number): string {
  return formatSpec([...projections, ...threshold({ at }).steps]);
}

export interface Method<L extends Learner = Learner> {
  /** As it was typed, with any `+med` that was added. */
  readonly spec: string;
  readonly title: string;
  readonly learner: L;
  /** Whether the shared priors went to any of its steps. */
  readonly tookPriors: boolean;
  /** Whether it has the probabilities that costs need. */
  readonly takesCosts: boolean;
}

export interface MethodSettings {
  readonly plugins?: readonly Plugin[];
  /** For every step with that option, unless its SPEC sets another. */
  readonly priors?: Priors;
}

/** A pipeline's name for people. A closing MED after a projection goes without saying. */
function titleOfSteps(steps: readonly Step[]): string {
  const shown = steps.length > 1 && steps.at(-1)?.plugin.id === med.id ? steps.slice(0, -1) : steps;
  return shown.map(titleOf).join(" + ");
}

export function methodOf(spec: string, { plugins = builtIn, priors }: MethodSettings = {}): Method {
  const { steps } = parseSpec(spec, plugins);
  const takesPriors = ({ plugin, options }: Step): boolean =>
    priors !== undefined && "priors" in plugin.options && options.priors === plugin.options.priors.default;
  const learners = steps.map((step) =>
    findPlugin(step.plugin.id, plugins)(takesPriors(step) ? { ...step.options, priors } : step.options),
  );
  const learner = pipeline(...learners);
  return {
    spec: spec.trim(),
    title: titleOfSteps(steps),
    learner,
    tookPriors: steps.some(takesPriors),
    takesCosts: hasProbabilities(learner),
  };
}

/** The same where a classifier is needed: a SPEC that ends in a projection gets `+med`. */
export function classifierOf(spec: string, settings?: MethodSettings): Method<ClassifierLearner> {
  const method = methodOf(spec, settings);
  return (
    method.learner.kind === "classifier" ? method : methodOf(`${method.spec}+${med.id}`, settings)
  ) as Method<ClassifierLearner>;
}

/** The best possible classifier for Gaussian classes, when it is fitted to their true moments. */
export function trueBayes(priors?: Priors): ClassifierLearner {
  return bayes({ covariance: "class", priors });
}
