import {
  defineClassifier,
  IMPOSSIBLE,
  type Matrix,
  momentsOf,
  priorsOf,
  priorsOption,
  rowsByClass,
  softmax,
  type Vector,
} from "@fisherkit/core";
import { fromDistances, pooledVariances, priorsTable, rescaler } from "@fisherkit/core/toolkit";

export interface ParzenParameters {
  /** The training rows: classes × rows × features. */
  readonly rows: readonly Matrix[];
  readonly priors: Vector;
  /** The kernel's standard deviation along each feature. Zero leaves a constant feature out. */
  readonly bandwidths: Vector;
}

/** Silverman's rule, from the spread within classes and the rows of an average class. */
function bandwidthsFrom(variances: Vector, rowsPerClass: number): Vector {
  const width = variances.filter((variance) => variance > 0).length;
  const factor = (4 / ((width + 2) * rowsPerClass)) ** (1 / (width + 4));
  return variances.map((variance) => factor * Math.sqrt(variance));
}

/** ln of the mean of exp(−d/2), taken about the least d so that far rows do not all vanish. */
function logDensity(distances: Float64Array): number {
  let least = Infinity;
  for (let i = 0; i < distances.length; i++) least = Math.min(least, distances[i]);
  let total = 0;
  for (let i = 0; i < distances.length; i++) total += Math.exp((least - distances[i]) / 2);
  return Math.log(total / distances.length) - least / 2;
}

/**
 * Parzen windows: chooses the greatest Pₖ · (1/nₖ) Σ exp(−½ ‖(x − xᵢ)/h‖²), over the rows xᵢ of class k.
 * A saved model holds those rows.
 *
 * @example parzen({ bandwidth: 2 }).fit({ x, y }).predict([[170, 60]])
 */
export const parzen = defineClassifier({
  id: "parzen",
  title: "Parzen",
  description: "Chooses the greatest prior × density, from a Gaussian bump on each training row",
  version: 1,
  needs: "rows",
  options: {
    bandwidth: {
      type: "number",
      exclusiveMinimum: 0,
      description:
        "The bump's standard deviation, in the features' units; by default from the data, for each feature",
    },
    priors: priorsOption,
  },
  shapes: { rows: ["classes", "*", "features"], priors: ["classes"], bandwidths: ["features"] },
  invariances: ({ bandwidth }) => ["shift", bandwidth ? "rotation" : "units"],

  fit(data, { bandwidth, priors }, note): ParzenParameters {
    const moments = momentsOf(data, "diagonal");
    const bandwidths = bandwidth
      ? data.features.map(() => bandwidth)
      : bandwidthsFrom(pooledVariances(moments, note), data.rows / data.classes.length);
    return { rows: rowsByClass(data), priors: priorsOf(moments, priors), bandwidths };
  },

  scorer({ rows, priors, bandwidths }) {
    const origin = rows[0][0];
    const scales = bandwidths.map((bandwidth) => bandwidth && 1 / bandwidth);
    const points = rows.flat().map((row) => row.map((value, j) => (value - origin[j]) * scales[j]));
    const standardize = rescaler(origin, scales);
    const score = fromDistances(points, rows.length, (distances) => {
      let end = 0;
      return rows.map(({ length }, k) => {
        end += length;
        return priors[k] > 0
          ? Math.log(priors[k]) + logDensity(distances.subarray(end - length, end))
          : IMPOSSIBLE;
      });
    });
    return (block) => score(standardize(block));
  },

  probabilities: softmax,

  working: ({ priors, bandwidths }, names) => [
    priorsTable(names, priors),
    {
      id: "bandwidths",
      title: "Bandwidths",
      formula: "p(x | k) \\propto \\frac{1}{n_k} \\sum_i \\exp(-\\|(x - x_i) / h\\|^2 / 2)",
      meaning:
        "The standard deviation of the bump on each training row. A wider one gives a smoother boundary.",
      rows: ["h"],
      columns: names.features,
      values: [bandwidths],
    },
  ],
});

export default parzen;
