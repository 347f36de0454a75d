// Every covariance that a method inverts comes through here. At full rank it is used untouched.

import { fail, listOf } from "../errors.ts";
import { dotRows } from "../kernels/products.ts";
import { cholesky, type Metric } from "../linear/cholesky.ts";
import { diagonalOf, dot, identity, type Matrix, sum, type Vector } from "../linear/matrix.ts";
import { covarianceAlong, multiply } from "../linear/multiply.ts";
import type { Note } from "../messages/message.ts";
import type { Moments } from "../moments/moments.ts";
import { classCovariances, pooledCovariance, sizesOf, totalCovariance } from "../moments/statistics.ts";
import { varyingDirections } from "./directions.ts";
import { addRidge, SEPARATOR_RIDGE, type Shrinkage, separatorNote, shrink, shrinkNote } from "./shrinkage.ts";

export interface MetricSettings {
  readonly shrinkage?: Shrinkage;
  readonly note: Note;
}

function atFullRank(covariance: Matrix, sizes?: Vector): Metric | undefined {
  const { whitener, logDeterminant } = cholesky(covariance, sizes);
  return whitener.length === covariance.length ? { whitener, logDeterminant } : undefined;
}

/** A metric in the coordinates of `frame`, as one on the features. */
function through(frame: Metric, inner: Metric): Metric {
  return {
    whitener: multiply(inner.whitener, frame.whitener),
    logDeterminant: inner.logDeterminant + frame.logDeterminant,
  };
}

function frameOf(moments: Moments, note: Note): Metric {
  const whitener = varyingDirections(moments, note);
  return { whitener, logDeterminant: -sum(whitener.map((row) => Math.log(dot(row, row)))) };
}

function sizesIn(frame: Metric, sizes: Vector): Vector {
  return dotRows(
    [sizes.map(Math.abs)],
    frame.whitener.map((row) => row.map(Math.abs)),
  )[0];
}

export function refuseSingular(what: string, shrinkage: Shrinkage): never {
  return fail(
    "SINGULAR",
    `The ${what} is singular with shrinkage=${shrinkage}. Use shrinkage=auto, or a larger number.`,
  );
}

const leavesAlone = (shrinkage: Shrinkage): boolean => shrinkage === "auto" || shrinkage === 0;

function pooledIn(frame: Metric, moments: Moments, shrinkage: Shrinkage, note: Note): Metric {
  const covariance = covarianceAlong(frame.whitener, pooledCovariance(moments));
  const { whitener, logDeterminant } = cholesky(covariance, sizesIn(frame, sizesOf(moments.means)));
  const singular = whitener.length < covariance.length;
  if (!singular && leavesAlone(shrinkage)) return through(frame, { whitener, logDeterminant });
  if (shrinkage === 0) refuseSingular("pooled covariance", shrinkage);
  const degrees = sum(moments.counts) - moments.counts.length;
  let mended: Matrix;
  if (whitener.length === 0) {
    note("No class has any spread, so the features are scaled by their total spread.");
    mended = identity(covariance.length);
  } else if (shrinkage === "auto" && degrees >= covariance.length) {
    const flat = moments.features.filter((_, j) =>
      frame.whitener.some((row, i) => row[j] !== 0 && covariance[i][i] < 1e-20),
    );
    const cause = flat.length > 0 ? listOf(flat, 4) : "some direction";
    note(separatorNote(cause));
    mended = addRidge(covariance, SEPARATOR_RIDGE);
  } else {
    const { shrunk, by } = shrink(covariance, shrinkage, degrees + 1);
    note(shrinkNote("pooled covariance", [by], singular));
    mended = shrunk;
  }
  return through(frame, atFullRank(mended) ?? refuseSingular("pooled covariance", shrinkage));
}

/** The metric of the pooled covariance Sₚ. */
export function pooledMetric(moments: Moments, { shrinkage = "auto", note }: MetricSettings): Metric {
  const untouched = leavesAlone(shrinkage) && atFullRank(pooledCovariance(moments), sizesOf(moments.means));
  return untouched || pooledIn(frameOf(moments, note), moments, shrinkage, note);
}

/** The metric of the total covariance S, in the directions where it has variance. */
export function totalMetric(moments: Moments, note: Note): Metric {
  const covariance = totalCovariance(moments);
  const untouched = atFullRank(covariance, sizesOf(moments.means));
  if (untouched) return untouched;
  const frame = frameOf(moments, note);
  const inner = cholesky(covarianceAlong(frame.whitener, covariance));
  const lost = frame.whitener.length - inner.whitener.length;
  if (lost > 0) note(`Dropped ${lost} direction(s) with less than 1e-12 of the variance.`);
  return through(frame, inner);
}

export function borrowNote(classes: readonly unknown[]): string {
  return `Class ${listOf(classes, 6)} has no spread, and borrows the pooled covariance.`;
}

/** Each class's covariance Sₖ, as measured, with the metric that stands for it. */
export function classMetrics(
  moments: Moments,
  { shrinkage = "auto", note }: MetricSettings,
): { covariances: Matrix[]; metrics: Metric[] } {
  const { classes, counts, means } = moments;
  const covariances = classCovariances(moments);
  const untouched: Metric[] = [];
  for (const [k, covariance] of covariances.entries()) {
    const metric = leavesAlone(shrinkage) && atFullRank(covariance, means[k]);
    if (!metric) break;
    untouched.push(metric);
  }
  if (untouched.length === covariances.length) return { covariances, metrics: untouched };

  const frame = frameOf(moments, note);
  const pooled = pooledIn(frame, moments, "auto", note);
  const borrowers: unknown[] = [];
  const amounts = new Map<unknown, number>();
  const metrics = covariances.map((covariance, k) => {
    const own = cholesky(covarianceAlong(frame.whitener, covariance), sizesIn(frame, means[k]));
    if (leavesAlone(shrinkage) && own.whitener.length === frame.whitener.length) return through(frame, own);
    const refuse = (): never =>
      refuseSingular(`covariance of class ${classes[k]} (${counts[k]} rows)`, shrinkage);
    if (shrinkage === 0) refuse();
    const whitened = covarianceAlong(pooled.whitener, covariance);
    if (own.whitener.length === 0 || sum(diagonalOf(whitened)) === 0) {
      borrowers.push(classes[k]);
      return pooled;
    }
    const { shrunk, by } = shrink(whitened, shrinkage, counts[k]);
    amounts.set(classes[k], by);
    return through(pooled, atFullRank(shrunk) ?? refuse());
  });
  const what = `covariance of class ${listOf([...amounts.keys()], 6)} towards the pooled one`;
  if (amounts.size > 0) note(shrinkNote(what, [...amounts.values()], shrinkage === "auto"));
  if (borrowers.length > 0) note(borrowNote(borrowers));
  return { covariances, metrics };
}
