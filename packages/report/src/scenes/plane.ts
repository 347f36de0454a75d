import {
  type AffineMap,
  type FittedStep,
  type Matrix,
  type Moments,
  type ProjectionLearner,
  totalCovariance,
  totalMean,
  transpose,
  type Vector,
} from "@fisherkit/core";
import {
  cholesky,
  covarianceAlong,
  dot,
  dotRows,
  multiply,
  principalAxes,
  subtract,
} from "@fisherkit/core/toolkit";

/** Two directions to look along, and the flat slice of feature space that the picture stands for. */
export interface Plane extends AffineMap {
  readonly title: string;
  readonly labels: readonly [string, string];
  /** The picture's point (u, v) is the row origin + u·basis[0] + v·basis[1]. */
  readonly origin: Vector;
  readonly basis: Matrix;
  /** What the caption must say about the features that are not shown. */
  readonly slice: string;
}

export interface PlaneChoice {
  readonly id: string;
  readonly title: string;
  learner(): ProjectionLearner<unknown>;
}

/** Fitted projections as one map from the original features. The constant is y at `centre`. */
export function composeSteps(steps: readonly FittedStep[]): AffineMap & { readonly constant: Vector } {
  const [first, ...later] = steps.map(({ parameters }) => parameters as AffineMap);
  return later.reduce(
    (map: AffineMap & { constant: Vector }, { centre, axes }) => ({
      centre: map.centre,
      axes: multiply(axes, map.axes),
      constant: dotRows([subtract(map.constant, centre)], axes)[0],
    }),
    { centre: first.centre, axes: first.axes, constant: first.axes.map(() => 0) },
  );
}

/** How the features move, on average, with each axis. */
export function regressionBasis(axes: Matrix, covariance: Matrix): Matrix {
  const { whitener } = cholesky(covarianceAlong(axes, covariance));
  if (whitener.length === 0) return axes.map((axis) => axis.map(() => 0));
  return multiply(multiply(transpose(whitener), whitener), dotRows(axes, covariance));
}

export function pairPlane(moments: Moments, first: number, second: number): Plane {
  const { features } = moments;
  const axes = [first, second].map((place) => features.map((_, j) => +(j === place)));
  return {
    title: `${features[first]} and ${features[second]}`,
    labels: [features[first], features[second]],
    centre: features.map(() => 0),
    axes,
    origin: totalMean(moments).map((mean, j) => (j === first || j === second ? 0 : mean)),
    basis: axes,
    slice: features.length > 2 ? "with the other features at their means" : "",
  };
}

/** Of the directions uncorrelated with `axis`, the one with most standardised variance. */
function nextAxis(axis: Vector, covariance: Matrix): Vector | undefined {
  const [shared] = dotRows([axis], covariance);
  const variance = dot(shared, axis);
  const scales = covariance.map((row, j) => (row[j] > 0 ? row[j] ** -0.5 : 0));
  const rest = covariance.map((row, i) =>
    row.map((entry, j) => (entry - (shared[i] * shared[j]) / variance) * scales[i] * scales[j]),
  );
  const { values, vectors } = principalAxes(rest);
  if (!(values[0] > 1e-9)) return undefined;
  const raw = vectors[0].map((entry, j) => entry * scales[j]);
  return raw.map((entry, j) => entry - (dot(raw, shared) / variance) * axis[j]);
}

/** The plane of a projection's first two axes. One that has a single axis gets the widest remaining direction. */
export function projectedPlane(moments: Moments, { title, learner }: PlaneChoice): Plane | undefined {
  const covariance = totalCovariance(moments);
  const { axes: own } = composeSteps(learner().fit(moments).steps);
  const second = own[1] ?? nextAxis(own[0], covariance);
  if (!second) return undefined;
  const axes = [own[0], second];
  const centre = totalMean(moments);
  const stem = title.replace(/ plane$/, "");
  return {
    title: `the ${title}`,
    labels: [`${stem} axis 1`, own[1] ? `${stem} axis 2` : "widest remaining direction"],
    centre,
    axes,
    origin: centre,
    basis: regressionBasis(axes, covariance),
    slice: "in this plane",
  };
}
