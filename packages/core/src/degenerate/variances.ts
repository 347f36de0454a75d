// The rules of metrics.ts for methods that treat each feature on its own.

import { listOf } from "../errors.ts";
import { roundingVariance } from "../linear/cholesky.ts";
import { dot, type Matrix, sum, type Vector } from "../linear/matrix.ts";
import type { Note } from "../messages/message.ts";
import type { Moments } from "../moments/moments.ts";
import { classVariances, sizesOf, totalMean } from "../moments/statistics.ts";
import { dropNote, refuseIdenticalRows } from "./directions.ts";
import { borrowNote, type MetricSettings, refuseSingular } from "./metrics.ts";
import { oasIntensity, SEPARATOR_RIDGE, separatorNote, shrinkNote } from "./shrinkage.ts";

/** Each feature's variance within the classes. It is zero only for a constant feature, which is to be ignored. */
export function pooledVariances(moments: Moments, note: Note): Vector {
  const { counts, means, features } = moments;
  const variances = classVariances(moments);
  const centre = totalMean(moments);
  const sizes = sizesOf(means);
  const rows = sum(counts);
  const constant: string[] = [];
  const separators: string[] = [];
  const pooled = features.map((name, j) => {
    const within = sum(counts.map((count, k) => (count - 1) * variances[k][j])) / (rows - counts.length);
    if (within > roundingVariance(sizes[j])) return within;
    const total = sum(counts.map((count, k) => count * (means[k][j] - centre[j]) ** 2)) / (rows - 1);
    const varies = total > roundingVariance(sizes[j]);
    if (varies) separators.push(name);
    else constant.push(`${name} (constant)`);
    return varies ? SEPARATOR_RIDGE * total : 0;
  });
  if (constant.length === features.length) refuseIdenticalRows();
  if (constant.length > 0) note(dropNote(constant));
  if (separators.length > 0) {
    note(separatorNote(listOf(separators, 4)));
  }
  return pooled;
}

/** Each class's variances, fit to divide by. A constant feature has zero in every class, and is to be ignored. */
export function usableVariances(moments: Moments, { shrinkage = "auto", note }: MetricSettings): Matrix {
  const { classes, counts, means } = moments;
  const pooled = pooledVariances(moments, note);
  const used = pooled.filter((variance) => variance > 0).length;
  const borrowers: unknown[] = [];
  const amounts = new Map<unknown, number>();
  const usable = classVariances(moments).map((measured, k) => {
    const own = measured.map((variance, j) =>
      pooled[j] && variance > roundingVariance(means[k][j]) ? variance : 0,
    );
    const singular = own.some((variance, j) => variance === 0 && pooled[j] > 0);
    if (!singular && (shrinkage === "auto" || shrinkage === 0)) return own;
    if (shrinkage === 0) refuseSingular(`covariance of class ${classes[k]} (${counts[k]} rows)`, shrinkage);
    const relative = own.map((variance, j) => variance && variance / pooled[j]);
    const trace = sum(relative);
    if (trace === 0) {
      borrowers.push(classes[k]);
      return pooled;
    }
    const by =
      typeof shrinkage === "number"
        ? shrinkage
        : oasIntensity(trace, dot(relative, relative), used, counts[k]);
    amounts.set(classes[k], by);
    return own.map((variance, j) => (1 - by) * variance + ((by * trace) / used) * pooled[j]);
  });
  const what = `variances of class ${listOf([...amounts.keys()], 6)} towards the pooled ones`;
  if (amounts.size > 0) note(shrinkNote(what, [...amounts.values()], shrinkage === "auto"));
  if (borrowers.length > 0) note(borrowNote(borrowers));
  return usable;
}
