import { fail, listOf } from "../errors.ts";
import { spanOf } from "../linear/basis.ts";
import { cholesky, type Factor } from "../linear/cholesky.ts";
import { diagonalMatrix, diagonalOf, dot, type Matrix, sum, transpose } from "../linear/matrix.ts";
import { covarianceAlong, multiply } from "../linear/multiply.ts";
import type { Note } from "../messages/message.ts";
import type { Moments } from "../moments/moments.ts";
import {
  betweenScatter,
  pooledCovariance,
  sharesOf,
  sizesOf,
  totalCovariance,
} from "../moments/statistics.ts";

/**
 * Has the same flat directions as the total covariance, but the classes are drawn together so that
 * a distant one cannot hide the spread within them in rounding.
 */
export function balancedCovariance(moments: Moments): Matrix {
  const within = pooledCovariance(moments);
  const between = betweenScatter(moments, sharesOf(moments));
  const sizes = sizesOf(moments.means);
  const weight = within.reduce((least, row, j) => {
    const hasSpread = Math.sqrt(row[j]) > 1e-13 * sizes[j];
    return hasSpread ? Math.min(least, (1e4 * row[j]) / between[j][j]) : least;
  }, 1);
  return within.map((row, i) => row.map((entry, j) => entry + weight * between[i][j]));
}

/** For each column outside the pivots, the pivots that it is a combination of. */
function dependencies(covariance: Matrix, factor: Factor): Map<number, number[]> {
  const root = factor.root();
  const deviations = diagonalOf(covariance).map(Math.sqrt);
  const pivots = factor.pivots.toSorted((a, b) => a - b);
  const weights = pivots.map((pivot) => factor.whitener.map((row) => row[pivot] * deviations[pivot]));
  const found = new Map<number, number[]>();
  for (const j of covariance.keys()) {
    if (pivots.includes(j)) continue;
    const column = root.map((row) => row[j]);
    found.set(
      j,
      pivots.filter((_, i) => Math.abs(dot(weights[i], column)) > 1e-6 * deviations[j]),
    );
  }
  return found;
}

export function dropNote(dropped: readonly string[]): string {
  return `Dropped ${listOf(dropped, 6)}.`;
}

export function refuseIdenticalRows(): never {
  return fail(
    "UNSUITABLE_DATA",
    "Every training row is the same, so there is nothing to learn. Check the features.",
  );
}

/**
 * Rows that map the features onto the directions in which the training rows vary, standardised by the
 * total spread. Constant, repeated and summed columns get no weight, as if they were not there.
 */
export function varyingDirections(moments: Moments, note: Note): Matrix {
  const { features } = moments;
  const covariance = balancedCovariance(moments);
  const factor = cholesky(covariance, sizesOf(moments.means));
  const rank = factor.pivots.length;
  if (rank === 0) refuseIdenticalRows();
  const dependent = [...dependencies(covariance, factor)];
  // With few rows every column is a combination of the others by accident, and new rows will not obey it.
  const lacksRows =
    rank >= sum(moments.counts) - 1 || dependent.filter(([, on]) => on.length > 3).length > rank;
  const dropped = new Map(dependent.filter(([, on]) => !lacksRows || on.length < Math.min(4, rank)));
  const reasons = [...dropped].map(([j, on]) => {
    const names = listOf(
      on.map((pivot) => features[pivot]),
      4,
    );
    return `${features[j]} (${["constant", `repeats ${names}`][on.length] ?? `a combination of ${names}`})`;
  });
  if (dropped.size > 0) note(dropNote(reasons));
  const scales = diagonalOf(totalCovariance(moments)).map((variance, j) =>
    dropped.has(j) ? 0 : variance ** -0.5,
  );
  const kept = features.length - dropped.size;
  if (kept === rank) return diagonalMatrix(scales).filter((_, j) => !dropped.has(j));
  note(`The rows vary in only ${rank} of ${kept} directions, and the others were dropped.`);
  const span = spanOf(factor.root().map((row) => row.map((entry, j) => entry * scales[j])));
  return span.map((axis) => axis.map((entry, j) => entry * scales[j]));
}

/** B such that (x − m)·Aᵀ·B = x − m, for `axes` A that span the training rows. It also restores dropped columns. */
export function restoringBasis(moments: Moments, axes: Matrix): Matrix {
  const covariance = balancedCovariance(moments);
  const { whitener } = cholesky(covarianceAlong(axes, covariance));
  return multiply(transpose(whitener), multiply(multiply(whitener, axes), covariance));
}
