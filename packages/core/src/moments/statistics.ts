// The textbook quantities, with R's divisors.
import { fail } from "../errors.ts";
import { type Matrix, subtract, sum, unflatten, type Vector } from "../linear/matrix.ts";
import { addOuter, narrowMoments } from "./merge.ts";
import type { Moments } from "./moments.ts";

function divide(scatter: Float64Array, width: number, degrees: number): number[][] {
  if (degrees <= 0 && scatter.some((entry) => entry !== 0)) {
    fail(
      "BAD_ROWS",
      "Weights count rows, so a covariance needs more than 1 in each class. Scale the weights up.",
    );
  }
  return unflatten(scatter, width, degrees > 0 ? degrees : 1);
}

/** Σ wₖ mₖ for weights that sum to one. A feature whose means are all equal keeps that value exactly. */
export function weightedMean({ means }: Pick<Moments, "means">, weights: Vector): number[] {
  const origin = means[weights.indexOf(Math.max(...weights))];
  return origin.map(
    (first, j) => first + means.reduce((total, mean, k) => total + weights[k] * (mean[j] - first), 0),
  );
}

/** nₖ / n */
export function sharesOf({ counts }: Moments): number[] {
  const rows = sum(counts);
  return counts.map((count) => count / rows);
}

/** m, the mean of all rows. */
export function totalMean(moments: Moments): number[] {
  return weightedMean(moments, sharesOf(moments));
}

/** Sₖ, with divisor nₖ − 1. A class of one row gets zeros. */
export function classCovariances(moments: Moments): number[][][] {
  const { scatters, counts, features } = narrowMoments(moments, "class");
  return scatters.map((scatter, k) => divide(scatter, features.length, counts[k] - 1));
}

/** The diagonal of each Sₖ: classes × features. */
export function classVariances(moments: Moments): number[][] {
  const { scatters, counts, features } = narrowMoments(moments, "diagonal");
  return scatters.map((scatter, k) => divide(scatter, features.length, counts[k] - 1)[0]);
}

/** Sₚ = Σ (nₖ − 1) Sₖ / (n − K) */
export function pooledCovariance(moments: Moments): number[][] {
  const { scatters, counts, features } = narrowMoments(moments, "pooled");
  return divide(scatters[0], features.length, sum(counts) - counts.length);
}

/** S, the covariance of all rows together, with divisor n − 1. */
export function totalCovariance(moments: Moments): number[][] {
  const { scatters, counts, means, features } = narrowMoments(moments, "pooled");
  const scatter = scatters[0].slice();
  const centre = totalMean(moments);
  for (const [k, mean] of means.entries()) addOuter(scatter, subtract(mean, centre), counts[k]);
  return divide(scatter, features.length, sum(counts) - 1);
}

/** Sw = Σ Pₖ Sₖ */
export function withinScatter(moments: Moments, priors: Vector): number[][] {
  const covariances = classCovariances(moments);
  return covariances[0].map((row, i) =>
    row.map((_, j) => covariances.reduce((total, covariance, k) => total + priors[k] * covariance[i][j], 0)),
  );
}

/** Sb = Σ Pₖ (mₖ − m̄)(mₖ − m̄)ᵀ, with m̄ = Σ Pₖ mₖ */
export function betweenScatter(moments: Pick<Moments, "means">, priors: Vector): number[][] {
  const centre = weightedMean(moments, priors);
  const scatter = new Float64Array(centre.length ** 2);
  for (const [k, mean] of moments.means.entries()) addOuter(scatter, subtract(mean, centre), priors[k]);
  return unflatten(scatter, centre.length);
}

/** How large each feature's values are, which tells how much of their spread is rounding. */
export function sizesOf(means: Matrix): number[] {
  return means[0].map((_, j) => means.reduce((most, mean) => Math.max(most, Math.abs(mean[j])), 0));
}
