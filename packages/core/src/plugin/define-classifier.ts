import type { Dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { type ClassifierModel, classifierModel, type Offer } from "../model/classifier-model.ts";
import type { Cost } from "../model/costs.ts";
import { type Loadable, readSaved } from "../model/load.ts";
import { type Moments, meansOf, momentsOf, type Spread } from "../moments/moments.ts";
import type { ClassifierDefinition, Needs } from "./contract.ts";
import { checkFitSettings, guardedFit } from "./learner.ts";
import { type OptionSchemas, type Options, resolveOptions } from "./options.ts";
import { type AnyDefinition, type FitInput, fitStep, inputFor, type Step, spreadOf } from "./step.ts";

export interface FitSettings {
  /** Prices for mistakes, for a method with probabilities. The model then takes the least risk. */
  readonly costs?: readonly Cost[];
}

/** Holds options and cannot predict. `O` is what its models are sure to offer. */
export interface ClassifierLearner<P = unknown, O extends Offer = never> {
  readonly kind: "classifier";
  readonly steps: readonly Step[];
  fit<L extends Label = Label>(data: FitInput<L>, settings?: FitSettings): ClassifierModel<L, P, O>;
}

/** The definition, which can also be called with options to make a learner. */
export interface ClassifierPlugin<
  S extends OptionSchemas = OptionSchemas,
  N extends Needs = Needs,
  P = unknown,
  O extends Offer = never,
> extends ClassifierDefinition<S, N, P> {
  (options?: Options<S>): ClassifierLearner<P, O>;
  readonly kind: "classifier";
  load<L extends Label = Label>(json: Loadable<L>): ClassifierModel<L, P, O>;
}

/** `summarize` makes the moments of rows, and is all that a bundle carries for that. */
function pluginOf(
  definition: ClassifierDefinition,
  summarize: <L extends Label>(rows: Dataset<L>, spread: Spread) => Moments<L>,
): ClassifierPlugin {
  const plugin: AnyDefinition = { ...definition, kind: "classifier" };
  const learner = (options?: Options<OptionSchemas>): ClassifierLearner => {
    const step = { plugin, options: resolveOptions(plugin.id, plugin.options, options) };
    return {
      kind: "classifier",
      steps: [step],
      fit(input, settings) {
        checkFitSettings([step], settings);
        const data = inputFor(step, input, (rows) => summarize(rows, spreadOf(step)));
        return classifierModel({ ...data, steps: [fitStep(step, data)], costs: settings?.costs });
      },
    };
  };
  const load: ClassifierPlugin["load"] = (json) => classifierModel(readSaved(json, [plugin]));
  return Object.assign(learner, definition, { kind: "classifier" as const, fit: guardedFit(plugin), load });
}

/** `Field` is inferred as the fields that the definition has, which tell what its models offer. */
export function defineClassifier<
  const S extends OptionSchemas,
  N extends Needs,
  P,
  Field extends keyof ClassifierDefinition = never,
>(
  definition: ClassifierDefinition<S, N, P> & Record<Field, unknown>,
): ClassifierPlugin<S, N, P, Extract<Field, Offer>>;
export function defineClassifier(definition: ClassifierDefinition): ClassifierPlugin {
  return pluginOf(definition, momentsOf);
}

/** The same for a method that reads only the classes' counts and means. Its bundle has no code for scatter. */
export function defineClassifierOfMeans<const S extends OptionSchemas, P>(
  definition: Omit<ClassifierDefinition<S, "moments", P>, "needs" | "spread">,
): ClassifierPlugin<S, "moments", P>;
export function defineClassifierOfMeans(definition: Omit<ClassifierDefinition, "needs">): ClassifierPlugin {
  return pluginOf({ ...definition, needs: "moments", spread: "none" }, meansOf);
}
