import type { Label } from "../data/labels.ts";
import { isMoments, type Moments, momentsOf } from "../moments/moments.ts";
import { type AffineMap, projectMoments } from "../moments/project.ts";
import { byOptions } from "../plugin/contract.ts";
import type { ResolvedOptions } from "../plugin/options.ts";
import type { FitInput, Step } from "../plugin/step.ts";
import type { WorkingTable } from "../plugin/working.ts";
import { featuresAt } from "./model.ts";
import type { Model } from "./pipeline.ts";
import { decisionRule, type Polynomial } from "./rule.ts";

export interface StepExplanation {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly options: ResolvedOptions;
  readonly notes: readonly string[];
  readonly tables: readonly WorkingTable[];
}

export interface Explanation {
  readonly features: readonly string[];
  readonly classes: readonly Label[];
  readonly steps: readonly StepExplanation[];
  readonly rule?: readonly Polynomial[];
}

export function titleOf({ plugin, options }: Step): string {
  return byOptions(plugin.title, options);
}

/** A model's working, step by step. With the training data it includes the statistics that need them. */
export function explain(model: Model, data?: FitInput): Explanation {
  const { features, classes } = model;
  let moments: Moments | undefined = data && (isMoments(data) ? data : momentsOf(data));
  if (moments?.spread !== "class") moments = undefined;
  const steps = model.steps.map((step, place) => {
    const { plugin, options, notes } = step;
    if (place > 0) moments &&= projectMoments(moments, model.steps[place - 1].parameters as AffineMap);
    const context = { features: featuresAt(model, place), classes, options, moments };
    const tables = plugin.working?.(step.parameters as AffineMap, context) ?? [];
    return { id: plugin.id, title: titleOf(step), description: plugin.description, options, notes, tables };
  });
  return { features, classes, steps, rule: model.kind === "classifier" ? decisionRule(model) : undefined };
}
