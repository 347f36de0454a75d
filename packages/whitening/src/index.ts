import {
  componentsOption,
  defineProjection,
  fail,
  keptAxes,
  type Matrix,
  pooledCovariance,
  pooledMetric,
  totalCovariance,
  totalMean,
  totalMetric,
  transpose,
} from "@fisherkit/core";
import { multiply, principalAxesOf, restoringBasis, scale } from "@fisherkit/core/toolkit";
import { type WhiteningParameters, whiteningTables } from "./working.ts";

export type { WhiteningParameters };

/** V, less the features that were dropped. */
function rotationBack(rotation: Matrix): Matrix {
  return transpose(rotation).filter((row) => row.some((entry) => entry !== 0));
}

/**
 * y = W₂W₁(x − m). W₁ = Vᵀ rotates onto the eigenvectors of the covariance and W₂ = Λ^(−1/2) rescales,
 * so the covariance of y is the identity.
 *
 * @example whitening().fit({ x }).transform(x)
 */
export const whitening = defineProjection({
  id: "whitening",
  title: ({ form, of }) =>
    `${form === "zca" ? "ZCA whitening" : "Whitening"}${of === "within" ? " (within)" : ""}`,
  description: "Rotates and rescales so that the features are uncorrelated, each with variance 1",
  version: 1,
  needs: "moments",
  spread: "pooled",
  supervised: ({ of }) => of === "within",
  options: {
    components: componentsOption("all that have variance"),
    form: {
      type: "string",
      enum: ["pca", "zca"],
      default: "pca",
      description: "zca rotates back to the features' own directions",
    },
    of: {
      type: "string",
      enum: ["total", "within"],
      default: "total",
      description: "Whiten the covariance of all rows, or the pooled one within classes",
    },
  },
  shapes: {
    covariance: ["features", "features"],
    eigenvalues: ["kept"],
    rotation: ["kept", "features"],
    restoring: ["components", "features"],
  },
  invariances: ({ components }) => (components ? ["shift", "scale", "rotation"] : ["affine"]),

  fit(moments, { components, form, of }, note): WhiteningParameters {
    if (form === "zca" && components)
      fail("BAD_OPTION", "whitening: form=zca keeps every direction, so it takes no components.");
    const { values, vectors } = principalAxesOf(
      of === "total" ? totalMetric(moments, note) : pooledMetric(moments, { note }),
    );
    const kept = keptAxes(components, values.length);
    const whitener = vectors.map((vector, i) => scale(vector, 1 / Math.sqrt(values[i])));
    const finish = (rows: Matrix): Matrix =>
      form === "zca" ? multiply(rotationBack(vectors), rows) : rows.slice(0, kept);
    return {
      centre: totalMean(moments),
      axes: finish(whitener),
      covariance: of === "total" ? totalCovariance(moments) : pooledCovariance(moments),
      eigenvalues: values.slice(0, kept),
      rotation: vectors.slice(0, kept),
      restoring: finish(restoringBasis(moments, whitener)),
    };
  },

  inverse: ({ restoring }) => restoring,

  stages: ({ rotation, eigenvalues }) => [
    { title: "Rotated by W₁", axes: rotation },
    {
      title: "Rescaled by W₂",
      axes: rotation.map((vector, i) => scale(vector, 1 / Math.sqrt(eigenvalues[i]))),
    },
  ],

  working: (parameters, context) => whiteningTables(parameters, context, context.options),
});

export default whitening;
