import type { Label } from "../data/labels.ts";
import { fail } from "../errors.ts";
import type { Plugin } from "../plugin/check-plugin.ts";
import type { ClassifierLearner, ClassifierPlugin } from "../plugin/define-classifier.ts";
import type { ProjectionLearner, ProjectionPlugin } from "../plugin/define-projection.ts";
import type { OptionSchemas, Options } from "../plugin/options.ts";
import type { AnyDefinition } from "../plugin/step.ts";
import { type ClassifierModel, classifierModel } from "./classifier-model.ts";
import { fitSteps } from "./fit-steps.ts";
import { type ProjectionModel, projectionModel, projectThrough } from "./projection-model.ts";
import { type ModelState, readSaved } from "./saved.ts";

export type Learner = ClassifierLearner | ProjectionLearner<unknown>;
export type Model<L extends Label = Label> = ClassifierModel<L> | ProjectionModel<L, unknown>;

function modelOf<L extends Label>(state: ModelState<L>): Model<L> {
  return state.steps.at(-1)?.plugin.kind === "classifier"
    ? classifierModel(state, projectThrough(state.steps.slice(0, -1)))
    : projectionModel(state);
}

/** Projections, then perhaps a classifier, as one learner of the last step's kind. */
export function pipeline<Last extends Learner>(...learners: [...ProjectionLearner<unknown>[], Last]): Last;
export function pipeline(...learners: Learner[]): Learner;
export function pipeline(...learners: Learner[]): Learner {
  if (learners.length === 0 || learners.some((learner) => !Array.isArray(learner?.steps))) {
    fail(
      "BAD_PIPELINE",
      "A pipeline takes learners, as in pipeline(klPca(), med()). Call each method first.",
    );
  }
  const steps = learners.flatMap((learner) => learner.steps);
  const early = steps.slice(0, -1).find(({ plugin }) => plugin.kind === "classifier");
  if (early) fail("BAD_PIPELINE", `${early.plugin.id} is a classifier, so it can only be the last step.`);
  const fit: ClassifierLearner["fit"] = (input, settings) =>
    modelOf({ ...fitSteps(steps, input), costs: settings?.costs }) as never;
  return { kind: learners.at(-1)?.kind, steps, fit } as Learner;
}

/** Opens a saved model whose steps are among `plugins`. */
export function loadModel(json: unknown, plugins: readonly Plugin[]): Model {
  return modelOf(readSaved(json, plugins as readonly AnyDefinition[]));
}

export interface ReadyClassifier<S extends OptionSchemas> {
  (options?: Options<S>): ClassifierLearner;
  load(json: unknown): ClassifierModel;
}

/** A projection followed by a classifier with its defaults. The options are the projection's. */
export function readyClassifier<S extends OptionSchemas>(
  projection: ProjectionPlugin<S>,
  classifier: ClassifierPlugin,
): ReadyClassifier<S> {
  const load = (json: unknown): ClassifierModel => {
    const model = loadModel(json, [projection as Plugin, classifier]);
    return model.kind === "classifier"
      ? model
      : fail("BAD_MODEL", "This model is a projection, with no classifier.");
  };
  return Object.assign((options?: Options<S>) => pipeline(projection(options), classifier()), { load });
}

/** Whether a learner's models will have probabilities, and so can take costs. */
export function hasProbabilities({ steps }: Learner): boolean {
  return "probabilities" in steps[steps.length - 1].plugin;
}
