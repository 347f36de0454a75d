import {
  chiSquareTypicality,
  classCovarianceTables,
  classMetrics,
  defineClassifier,
  mahalanobis,
  meansTable,
  nearest,
  precisionOf,
  shrinkageOption,
} from "@fisherkit/core";

/**
 * Minimum intra-class distance: chooses the class with the least (x − mₖ)ᵀ Sₖ⁻¹ (x − mₖ).
 * Unlike a Bayes classifier it has no determinant and no prior.
 *
 * @example micd({ shrinkage: 0.1 }).fit({ x, y }).predict([[170, 60]])
 */
export const micd = defineClassifier({
  id: "micd",
  title: "MICD",
  description: "Chooses the nearest class, measuring in each class's own standard deviations",
  version: 1,
  needs: "moments",
  options: { shrinkage: shrinkageOption },
  shapes: {
    means: ["classes", "features"],
    covariances: ["classes", "features", "features"],
    whiteners: ["classes", "rank", "features"],
  },
  invariances: ["affine"],

  fit(moments, { shrinkage }, note) {
    const { covariances, metrics } = classMetrics(moments, { shrinkage, note });
    // Sₖ⁻¹ = WₖᵀWₖ, so the distance is the length of Wₖ(x − mₖ).
    return { means: moments.means, covariances, whiteners: metrics.map(({ whitener }) => whitener) };
  },

  scorer: ({ means, whiteners }) => nearest(mahalanobis(means, whiteners)),

  typicality: ({ means, whiteners }) =>
    chiSquareTypicality(mahalanobis(means, whiteners), whiteners[0].length),

  discriminants: ({ means, whiteners }) =>
    means.map((centre, k) => ({
      centre,
      quadratic: precisionOf(whiteners[k], -1),
      linear: centre.map(() => 0),
      constant: 0,
    })),

  working: ({ means, covariances }, names) => [
    meansTable(names, means),
    ...classCovarianceTables(names, covariances),
  ],
});

export default micd;
