import { type Dataset, dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { optimismOf } from "../degenerate/scarcity.ts";
import { isMoments, type Moments, momentsOf, type Spread, widerSpread } from "../moments/moments.ts";
import { mayHaveConstantAxis, spreadBeforeProjection } from "../moments/project.ts";
import { constantFeatures } from "../moments/scatter.ts";
import { pooledDegrees } from "../moments/statistics.ts";
import { transformMoments, transformRows } from "../operations/apply.ts";
import { isTransform } from "../operations/transforms.ts";
import type { Transform } from "../operations/types.ts";
import {
  type FitInput,
  type FittedStep,
  fillsMissing,
  fitStep,
  inputFor,
  isSupervised,
  type Step,
  spreadOf,
  withoutEmptyClasses,
} from "../plugin/step.ts";
import type { ModelState } from "./model.ts";

export interface PipelineNeeds {
  /** Whether moments will not do. */
  readonly rows: boolean;
  /** The scatter that moments must have. */
  readonly spread: Spread;
  /** Whether rows may have missing values. */
  readonly fillsMissing: boolean;
}

function mixesFeatures({ plugin }: Step): boolean {
  return plugin.uses?.some(({ kind }) => kind === "project") ?? true;
}

/** What the steps need between them. */
export function needsOf(steps: readonly Step[]): PipelineNeeds {
  return {
    rows: steps.some(({ plugin }) => plugin.needs === "rows"),
    spread: steps.reduceRight<Spread>(
      (later, step) => spreadOf(step, mixesFeatures(step) ? spreadBeforeProjection(later) : later),
      "none",
    ),
    fillsMissing: steps.some(fillsMissing),
  };
}

/** An axis that the moments know to be constant holds only rounding, which must not look like a feature. */
function flattenConstantAxes({ values, rows, columns }: Dataset, moments: Moments): void {
  for (const j of constantFeatures(moments)) {
    for (let i = 0; i < rows; i++) values[i * columns + j] = moments.means[0][j];
  }
}

/** Whether the transforms may give such an axis, and the moments could tell. */
function canFindConstantAxes(moments: Moments | undefined, transforms: readonly Transform[]): boolean {
  if (moments?.spread !== "pooled" && moments?.spread !== "class") return false;
  return transforms.some(
    (transform, place) =>
      transform.kind === "project" && (place > 0 || mayHaveConstantAxis(moments, transform)),
  );
}

/** Typicality must allow for a step that has already fitted its output to the classes. */
function withOptimism<L extends Label>(step: FittedStep, moments: Moments<L>): Moments<L> {
  if (!isSupervised(step) || moments.known) return moments;
  const inputs = moments.features.length;
  const axes = step.operations.findLast(({ kind }) => kind === "project")?.outputs.length ?? inputs;
  const optimism = optimismOf(pooledDegrees(moments), inputs, axes);
  return { ...moments, optimism: optimism * (moments.optimism ?? 1) };
}

/** Training data as rows, as moments or as both. */
export interface Training<L extends Label = Label> {
  readonly rows?: Dataset<L>;
  readonly moments?: Moments<L>;
}

export function trainingOf<L extends Label>(input: FitInput<L>): Training<L> {
  return isMoments(input) ? { moments: input } : { rows: dataset(input) };
}

/** What transforms make of training data, as far as the `later` steps need it. */
export function transformTraining<L extends Label>(
  given: Training<L>,
  transforms: readonly Transform[],
  later: readonly Step[],
): Training<L> {
  const needs = needsOf(later);
  const findsConstantAxes = needs.rows && canFindConstantAxes(given.moments, transforms);
  const spread = widerSpread(needs.spread, findsConstantAxes ? "pooled" : "none");
  const moments = given.moments && transformMoments(given.moments, transforms, spread);
  const rows = given.rows && (needs.rows || !moments) ? transformRows(given.rows, transforms) : undefined;
  if (rows && moments && findsConstantAxes) flattenConstantAxes(rows, moments);
  return { rows, moments };
}

/** What a fitted step makes of the data that it was fitted to, as far as the `later` steps need it. */
export function trainingAfter<L extends Label>(
  step: FittedStep,
  { rows, moments }: Training<L>,
  later: readonly Step[],
): Training<L> {
  const seen = moments && withOptimism(step, withoutEmptyClasses(moments));
  return transformTraining({ rows, moments: seen }, step.operations.filter(isTransform), later);
}

/**
 * Fits each step to what the one before gives. Moments are transformed, so the rows are read only once.
 * `output` is for the `later` steps, which the caller fits itself.
 */
export function fitSteps<L extends Label>(
  steps: readonly Step[],
  input: Training<L>,
  later: readonly Step[] = [],
): ModelState<L> & { readonly output: Training<L> } {
  const all = [...steps, ...later];
  let training = input;
  let first: Dataset<L> | Moments<L> | undefined;
  const fitted = steps.map((step, place) => {
    const { spread } = needsOf(all.slice(place));
    const { rows, moments: given } = training;
    const moments = rows && given && widerSpread(given.spread, spread) !== given.spread ? undefined : given;
    const source = step.plugin.needs === "rows" ? (rows ?? moments) : (moments ?? rows);
    const data = inputFor(step, source as FitInput<L>, (data) => momentsOf(data, spread));
    first ??= data;
    const done = fitStep(step, data);
    if (place < all.length - 1) {
      training = trainingAfter(
        done,
        { rows, moments: isMoments(data) ? data : moments },
        all.slice(place + 1),
      );
    }
    return done;
  });
  const { features, classes, absent, schema } = first as Dataset<L>;
  return { features, classes, absent, schema, steps: fitted, output: training };
}
