// What a model's steps do to a row, read from their operations.
import type { FittedStep, Matrix, Named, Transform, Vector } from "@fisherkit/core";
import { dot, isSupervised, isTransform, subtract } from "@fisherkit/core/toolkit";

interface Stepped {
  readonly features: readonly string[];
  readonly steps: readonly FittedStep[];
}

/** The operations of some steps, none of which is a classifier. */
export function transformsOf(steps: readonly FittedStep[]): Named<Transform>[] {
  return steps.flatMap(({ operations }) => operations).filter(isTransform);
}

/** The steps before the classifier. */
export function preparingSteps({ steps }: Stepped): FittedStep[] {
  return steps.filter(({ plugin }) => plugin.kind !== "classifier");
}

export const projects = (step: FittedStep): boolean =>
  transformsOf([step]).some(({ kind }) => kind === "project");

/** A projection that only changes coordinates, as whitening does, has no axis of its own to show. */
export function choosesAxes(model: Stepped): boolean {
  const last = preparingSteps(model).findLast(projects);
  return last !== undefined && !("stages" in last.plugin);
}

/** What a transform makes of a row that has no missing value. */
function transformed(row: Vector, transform: Transform): Vector {
  if (transform.kind === "fill") return row;
  if (transform.kind === "pick") return transform.columns.map((j) => row[j]);
  const deviation = subtract(row, transform.centre);
  return transform.kind === "scale"
    ? deviation.map((value, j) => value * transform.factors[j])
    : transform.axes.map((axis) => dot(axis, deviation));
}

/** Weights on what a transform gives, as weights on the `width` values that it reads. */
function weightsBefore(transform: Transform, weights: Vector, width: number): Vector {
  if (transform.kind === "fill") return weights;
  if (transform.kind === "scale") return weights.map((weight, j) => weight * transform.factors[j]);
  const before = new Array<number>(width).fill(0);
  for (const [i, weight] of weights.entries()) {
    if (weight === 0) continue;
    if (transform.kind === "pick") before[transform.columns[i]] += weight;
    else for (let j = 0; j < width; j++) before[j] += weight * transform.axes[i][j];
  }
  return before;
}

/** Weights on what the transforms give, as weights on the `width` features. */
export function weightsOnFeatures(
  transforms: readonly Named<Transform>[],
  weights: Vector,
  width: number,
): Vector {
  return transforms.reduceRight(
    (later, transform, place) =>
      weightsBefore(transform, later, transforms[place - 1]?.outputs.length ?? width),
    weights,
  );
}

/** What the steps before a classifier give it. */
export interface Inputs {
  readonly names: readonly string[];
  /** Whether they are axes. If not, they are features, which may have been filled or rescaled. */
  readonly areAxes: boolean;
  /** Whether they were chosen with the classes in view. */
  readonly usesClasses: boolean;
  /** The first few, each as weights on the features. */
  axes(most: number): Matrix;
  of(row: Vector): Vector;
}

export function inputsOf(model: Stepped): Inputs {
  const transforms = transformsOf(preparingSteps(model));
  const names = transforms.at(-1)?.outputs ?? model.features;
  const axisOf = (place: number): Vector =>
    weightsOnFeatures(
      transforms,
      names.map((_, i) => +(i === place)),
      model.features.length,
    );
  return {
    names,
    areAxes: transforms.some(({ kind }) => kind === "project"),
    usesClasses: preparingSteps(model).some(isSupervised),
    axes: (most) => names.slice(0, most).map((_, place) => axisOf(place)),
    of: (row) => transforms.reduce(transformed, row),
  };
}
