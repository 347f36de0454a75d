import {
  type AffineMap,
  type Matrix,
  seededRandom,
  totalMean,
  transpose,
  type Vector,
} from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import {
  cholesky,
  dot,
  dotRows,
  multiply,
  norm,
  scale,
  sizesOf,
  standardizingFactors,
  subtract,
  totalVariances,
} from "@fisherkit/core/toolkit";
import { covarianceWith, type Subject } from "./subject.ts";

/** Two directions to look along, and the flat slice of feature space that the picture stands for. */
export interface Plane extends AffineMap {
  /** What to ask `choosePlane` for, to get this plane again. */
  readonly choice: readonly string[];
  readonly title: string;
  readonly labels: readonly [string, string];
  /** Whether the axes are two of the features, in their own units. */
  readonly isPair: boolean;
  /** Whether the axes were fitted to the classes. */
  readonly usesClasses?: boolean;
  /** The picture's point (u, v) is the row origin + u·basis[0] + v·basis[1]. */
  readonly origin: Vector;
  readonly basis: Matrix;
}

export function pairPlane({ moments }: Subject, first: number, second: number): Plane {
  const { features } = moments;
  const axes = [first, second].map((place) => features.map((_, j) => +(j === place)));
  const labels = [features[first], features[second]] as const;
  return {
    choice: labels,
    title: t("scenes.pair-plane", "{first} and {second}", { first: labels[0], second: labels[1] }),
    labels,
    isPair: true,
    centre: features.map(() => 0),
    axes,
    origin: totalMean(moments).map((mean, j) => (j === first || j === second ? 0 : mean)),
    basis: axes,
  };
}

/** How the features move, on average, with each axis. */
export function regressionBasis(subject: Subject, axes: Matrix): Matrix {
  const covariances = covarianceWith(subject, axes);
  const { whitener } = cholesky(dotRows(axes, covariances));
  if (whitener.length === 0) return axes.map((axis) => axis.map(() => 0));
  return multiply(multiply(transpose(whitener), whitener), covariances);
}

/** The plane of two axes, on which the mean of all rows falls at `meanAt`. */
export function axesPlane(
  subject: Subject,
  axes: Matrix,
  names: Pick<Plane, "choice" | "title" | "labels" | "usesClasses">,
  meanAt: Vector = [0, 0],
): Plane {
  const basis = regressionBasis(subject, axes);
  const centre = subtract(totalMean(subject.moments), multiply([meanAt], basis)[0]);
  return { ...names, isPair: false, centre, axes, origin: centre, basis };
}

const POWER_STEPS = 100;

/**
 * Of the directions uncorrelated with `axis`, the one with most standardised variance.
 * The power method finds it without a features × features matrix.
 */
export function widestRemainingAxis(subject: Subject, axis: Vector): Vector | undefined {
  const { moments } = subject;
  const [shared] = covarianceWith(subject, [axis]);
  const factors = standardizingFactors(totalVariances(moments), sizesOf(moments.means));
  const standardised = (vector: Vector): Vector => vector.map((entry, j) => entry * factors[j]);
  const uncorrelated = (direction: Vector): Vector => {
    const weights = standardised(direction);
    return subtract(weights, scale(axis, dot(weights, shared) / dot(axis, shared)));
  };
  const random = seededRandom(1);
  let direction: Vector = axis.map(() => random());
  for (let step = 0, change = 1; step < POWER_STEPS && change > 1e-4; step++) {
    const product = standardised(covarianceWith(subject, [uncorrelated(direction)])[0]);
    if (!(norm(product) > 1e-9)) return undefined;
    const next = scale(product, 1 / norm(product));
    change = norm(subtract(next, direction));
    direction = next;
  }
  return uncorrelated(direction);
}
