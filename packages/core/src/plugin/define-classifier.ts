import type { Label } from "../data/labels.ts";
import { type ClassifierModel, classifierModel } from "../model/classifier-model.ts";
import type { Cost } from "../model/costs.ts";
import { readSaved } from "../model/saved.ts";
import type { ClassifierDefinition, Needs } from "./contract.ts";
import { type OptionSchemas, type Options, resolveOptions } from "./options.ts";
import { type AnyDefinition, type FitInput, fitStep, inputFor, type Step, spreadOf } from "./step.ts";

export interface FitSettings {
  /** Prices for mistakes, for a method with probabilities. The model then takes the least risk. */
  readonly costs?: readonly Cost[];
}

/** Holds options and cannot predict. */
export interface ClassifierLearner<P = unknown> {
  readonly kind: "classifier";
  readonly steps: readonly Step[];
  fit<L extends Label = Label>(data: FitInput<L>, settings?: FitSettings): ClassifierModel<L, P>;
}

/** The definition, which can also be called with options to make a learner. */
export interface ClassifierPlugin<
  S extends OptionSchemas = OptionSchemas,
  N extends Needs = Needs,
  P = unknown,
> extends ClassifierDefinition<S, N, P> {
  (options?: Options<S>): ClassifierLearner<P>;
  readonly kind: "classifier";
  load(json: unknown): ClassifierModel<Label, P>;
}

export function defineClassifier<const S extends OptionSchemas, N extends Needs, P>(
  definition: ClassifierDefinition<S, N, P>,
): ClassifierPlugin<S, N, P> {
  const plugin = { ...definition, kind: "classifier" } as AnyDefinition;
  const learner = (options?: Options<S>): ClassifierLearner<P> => {
    const step = { plugin, options: resolveOptions(plugin.id, plugin.options, options) };
    return {
      kind: "classifier",
      steps: [step],
      fit(input, settings) {
        const data = inputFor(step, input, spreadOf(step));
        return classifierModel({ ...data, steps: [fitStep(step, data)], costs: settings?.costs });
      },
    };
  };
  const load = (json: unknown): ClassifierModel<Label, P> => classifierModel(readSaved(json, [plugin]));
  return Object.assign(learner, definition, { kind: "classifier" as const, load });
}
