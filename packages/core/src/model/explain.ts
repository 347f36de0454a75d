import { dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { say } from "../messages/wording.ts";
import { isMoments, type Moments, momentsOf } from "../moments/moments.ts";
import { isWithinLimits } from "../moments/size.ts";
import { transformMoments, transformRows } from "../operations/apply.ts";
import { isTransform } from "../operations/transforms.ts";
import type { Transform } from "../operations/types.ts";
import { descriptionOf, titleOf } from "../plugin/describe.ts";
import type { ResolvedOptions } from "../plugin/options.ts";
import { type FitInput, withoutEmptyClasses } from "../plugin/step.ts";
import type { WordedTable } from "../plugin/working.ts";
import { workingOf } from "./model.ts";
import type { Model } from "./pipeline.ts";
import { decisionRule, type Polynomial } from "./rule.ts";

export interface StepExplanation {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly options: ResolvedOptions;
  readonly notes: readonly string[];
  readonly tables: readonly WordedTable[];
}

export interface Explanation {
  /** Those that the model uses, in which the rule is written. */
  readonly features: readonly string[];
  readonly classes: readonly Label[];
  readonly steps: readonly StepExplanation[];
  readonly rule?: readonly Polynomial[];
}

function transformsOf({ steps }: Model, place: number): Transform[] {
  return steps[place].operations.filter(isTransform);
}

function classMomentsOf(model: Model, data: FitInput): Moments | undefined {
  if (isMoments(data)) return data.spread === "class" ? data : undefined;
  const rows = model.fillsMissing ? transformRows(dataset(data), transformsOf(model, 0)) : dataset(data);
  const size = { rows: rows.rows, features: rows.columns, classes: rows.classes.length };
  // A method that needs less scatter than this still has its own tables.
  return isWithinLimits(size, "class") ? momentsOf(rows) : undefined;
}

/** A model's working, step by step. With the training data it includes the statistics that need them. */
export function explain(model: Model, data?: FitInput): Explanation {
  const given = data && classMomentsOf(model, data);
  let moments = given && withoutEmptyClasses(given);
  // The tables pair each class's statistics with the model's parameters.
  if (model.classes.length > 0 && moments?.classes.length !== model.classes.length) moments = undefined;
  const steps = model.steps.map((step, place) => {
    if (place > 0) moments &&= transformMoments(moments, transformsOf(model, place - 1));
    return {
      id: step.plugin.id,
      title: titleOf(step),
      description: descriptionOf(step.plugin),
      options: step.options,
      notes: step.noteMessages.map((note) => say(note)),
      tables: workingOf(model, place, moments),
    };
  });
  const rule = model.kind === "classifier" ? decisionRule(model) : undefined;
  return { features: model.usedFeatures, classes: model.classes, steps, rule };
}
