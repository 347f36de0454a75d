import { type Described, numberedNames } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import type { AffineMap } from "../moments/project.ts";
import type { FittedStep } from "../plugin/step.ts";
import type { WorkingTable } from "../plugin/working.ts";
import { copyOf } from "./copy.ts";
import { type ModelState, type SavedModel, saveModel } from "./saved.ts";

/** What classifiers and projections share once fitted. Nothing in it can be changed. */
export interface ModelBase<L extends Label, P> extends Described<L> {
  readonly steps: readonly FittedStep[];
  /** What the last step learnt. */
  readonly parameters: P;
  /** What was dropped or shrunk, a sentence each. */
  readonly notes: readonly string[];
  /** Every step's named tables. `explain` adds the statistics that need the data. */
  working(): WorkingTable[];
  toJSON(): SavedModel;
}

/** Frozen arrays of numbers are slow, so callers get a frozen copy and the model keeps the original. */
function frozenCopy<T>(value: T): T {
  return copyOf(value, Object.freeze);
}

export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** The names of what goes into step `place`, which may be one past the last. */
export function featuresAt(
  { features, steps }: Pick<ModelState, "features" | "steps">,
  place: number,
): readonly string[] {
  return place === 0
    ? features
    : numberedNames("axis", (steps[place - 1].parameters as AffineMap).axes.length);
}

/** Keeps no hold on the training data, of which `state` may still have the rows. */
export function assembleModel<L extends Label, P, Own extends object>(
  state: ModelState<L>,
  own: Own,
): ModelBase<L, P> & Own {
  const described = frozenCopy({
    features: state.features,
    classes: state.classes,
    schema: state.schema,
    costs: state.costs,
  });
  const kept = { ...described, steps: state.steps };
  const steps = state.steps.map(({ plugin, options, notes, parameters }) => {
    const frozen = lazy(() => frozenCopy(parameters));
    return Object.freeze({
      plugin,
      options,
      notes: frozenCopy(notes),
      get parameters(): unknown {
        return frozen();
      },
    });
  });
  return Object.freeze({
    ...own,
    ...described,
    steps: Object.freeze(steps),
    notes: frozenCopy(steps.flatMap((step) => step.notes)),
    get parameters(): P {
      return steps.at(-1)?.parameters as P;
    },
    working: (): WorkingTable[] =>
      steps.flatMap(
        ({ plugin, options, parameters }, place) =>
          plugin.working?.(parameters as AffineMap, {
            classes: kept.classes,
            features: featuresAt(kept, place),
            options,
          }) ?? [],
      ),
    toJSON: (): SavedModel => saveModel(kept),
  });
}
