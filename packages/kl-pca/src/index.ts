import {
  componentsOption,
  defineProjection,
  fail,
  keptAxes,
  readyClassifier,
  totalCovariance,
  totalMean,
  type Vector,
} from "@fisherkit/core";
import {
  moreAxes,
  orient,
  principalAxes,
  principalAxesAbout,
  refuseIdenticalRows,
  roundingVariance,
  sum,
} from "@fisherkit/core/toolkit";
import { med } from "@fisherkit/med";
import { type KlPcaParameters, klPcaTables } from "./working.ts";

export type { KlPcaParameters };

function axesForShare(eigenvalues: Vector, share: number): number {
  const enough = share * sum(eigenvalues) * (1 - 1e-12);
  return 1 + eigenvalues.findIndex((_, i) => sum(eigenvalues.slice(0, i + 1)) >= enough);
}

/**
 * The Karhunen-Loève transform: the unit eigenvectors of the covariance, by falling eigenvalue.
 * No other axes lose less when the last ones are dropped.
 *
 * @example klPca({ components: 2 }).fit({ x }).transform(x)
 */
export const klPca = defineProjection({
  id: "kl-pca",
  title: "K-L (PCA)",
  description: "Keeps the directions in which the rows vary most, whatever their class",
  version: 1,
  needs: "moments",
  spread: "pooled",
  supervised: false,
  options: {
    components: componentsOption("all"),
    variance: {
      type: "number",
      exclusiveMinimum: 0,
      maximum: 1,
      description: "Instead, keep enough axes for this share of the variance",
    },
    matrix: {
      type: "string",
      enum: ["covariance", "autocorrelation"],
      default: "covariance",
      description: "autocorrelation uses E[xxᵀ] and does not centre",
    },
    standardize: {
      type: "boolean",
      default: false,
      description: "First divide each feature by its standard deviation",
    },
  },
  shapes: {
    matrix: ["features", "features"],
    units: ["features"],
    eigenvalues: ["features"],
    explainedVariance: ["features"],
    truncationError: [],
  },
  invariances: ({ matrix, standardize }) => [
    ...(matrix === "covariance" ? (["shift"] as const) : []),
    standardize ? "units" : "rotation",
  ],

  fit(moments, { components, variance, matrix, standardize }): KlPcaParameters {
    if (components && variance) fail("BAD_OPTION", "kl-pca takes components or variance, not both.");
    const raw = { mean: totalMean(moments), covariance: totalCovariance(moments) };
    const units = raw.covariance.map((row, j) =>
      standardize && row[j] > roundingVariance(raw.mean[j]) ? Math.sqrt(row[j]) : 1,
    );
    const centred = matrix === "covariance";
    // E[xxᵀ] = S·(n − 1)/n + m·mᵀ
    const weight = centred ? 1 : 1 - 1 / sum(moments.counts);
    const mean = raw.mean.map((value, j) => value / units[j]);
    const spread = raw.covariance.map((row, i) =>
      row.map((entry, j) => (weight * entry) / (units[i] * units[j])),
    );

    const { values, vectors } = centred ? principalAxes(spread, mean) : principalAxesAbout(mean, spread);
    if (values.length === 0) refuseIdenticalRows();
    const eigenvalues = units.map((_, i) => values[i] ?? 0);
    const total = sum(values);
    const kept = variance ? axesForShare(values, variance) : keptAxes(components, units.length);
    const unitAxes = [...vectors, ...moreAxes(vectors, units.length, kept - vectors.length)].slice(0, kept);
    return {
      centre: centred ? raw.mean : units.map(() => 0),
      axes: unitAxes.map((axis) => orient(axis.map((entry, j) => entry / units[j]))),
      matrix: centred ? spread : spread.map((row, i) => row.map((entry, j) => entry + mean[i] * mean[j])),
      units,
      eigenvalues,
      explainedVariance: eigenvalues.map((value) => value / total),
      truncationError: sum(eigenvalues.slice(kept)),
    };
  },

  inverse: ({ axes, units }) => axes.map((axis) => axis.map((entry, j) => entry * units[j] ** 2)),

  working: (parameters, context) => klPcaTables(parameters, context, context.options),
});

/** The projection, then MED. */
export const klPcaClassifier = /* @__PURE__ */ readyClassifier(klPca, med);

export default klPca;
