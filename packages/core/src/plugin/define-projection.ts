import type { Label } from "../data/labels.ts";
import { fail } from "../errors.ts";
import { fitSteps } from "../model/fit-steps.ts";
import { type ProjectionModel, projectionModel } from "../model/projection-model.ts";
import { readSaved } from "../model/saved.ts";
import type { AffineMap } from "../moments/project.ts";
import type { Needs, ProjectionDefinition } from "./contract.ts";
import { type OptionSchemas, type Options, resolveOptions } from "./options.ts";
import type { AnyDefinition, FitInput, Step } from "./step.ts";

/** Holds options and cannot transform. */
export interface ProjectionLearner<P = AffineMap> {
  readonly kind: "projection";
  readonly steps: readonly Step[];
  fit<L extends Label = Label>(data: FitInput<L>): ProjectionModel<L, P>;
}

/** The definition, which can also be called with options to make a learner. */
export interface ProjectionPlugin<
  S extends OptionSchemas = OptionSchemas,
  N extends Needs = Needs,
  P extends AffineMap = AffineMap,
> extends ProjectionDefinition<S, N, P> {
  (options?: Options<S>): ProjectionLearner<P>;
  readonly kind: "projection";
  load(json: unknown): ProjectionModel<Label, P>;
}

export function defineProjection<const S extends OptionSchemas, N extends Needs, P extends AffineMap>(
  definition: ProjectionDefinition<S, N, P>,
): ProjectionPlugin<S, N, P> {
  const plugin = { ...definition, kind: "projection" } as AnyDefinition;
  const learner = (options?: Options<S>): ProjectionLearner<P> => {
    const steps = [{ plugin, options: resolveOptions(plugin.id, plugin.options, options) }];
    return { kind: "projection", steps, fit: (input) => projectionModel(fitSteps(steps, input)) };
  };
  const load = (json: unknown): ProjectionModel<Label, P> => projectionModel(readSaved(json, [plugin]));
  return Object.assign(learner, definition, { kind: "projection" as const, load });
}

/** The option `components`, with words on its default. */
export function componentsOption(byDefault: string): { type: "integer"; minimum: 1; description: string } {
  return { type: "integer", minimum: 1, description: `How many axes to keep; by default ${byDefault}` };
}

/** How many axes to keep: as many as were asked for, which must not be more than `most`. */
export function keptAxes(asked: number | undefined, most: number, byDefault = most): number {
  if (asked !== undefined && asked > most) {
    fail("BAD_OPTION", `components is ${asked}, but this method finds at most ${most} in these data.`);
  }
  return asked ?? Math.min(byDefault, most);
}
