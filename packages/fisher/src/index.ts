import {
  betweenScatter,
  componentsOption,
  defineProjection,
  fail,
  keptAxes,
  pooledCovariance,
  pooledMetric,
  priorsOf,
  priorsOption,
  readyClassifier,
  shrinkageOption,
  totalMean,
} from "@fisherkit/core";
import { med } from "@fisherkit/med";
import { discriminantAxes } from "./solve.ts";
import { type FisherParameters, fisherTables } from "./working.ts";

export type { FisherParameters };

/**
 * Fisher's linear discriminant: the solutions of Sb u = λ Sₚ u by falling λ, scaled to uᵀSₚ u = 1.
 * For two classes, u ∝ Sₚ⁻¹(m₁ − m₂).
 *
 * @example fisher().fit({ x, y }).transform(x)
 */
export const fisher = defineProjection({
  id: "fisher",
  title: "Fisher",
  description: "Finds the directions that spread the class means most, for the spread within classes",
  version: 1,
  needs: "moments",
  spread: "pooled",
  options: {
    components: componentsOption("one fewer than the classes"),
    priors: priorsOption,
    shrinkage: shrinkageOption,
  },
  shapes: {
    means: ["classes", "features"],
    priors: ["classes"],
    sw: ["features", "features"],
    sb: ["features", "features"],
    eigenvalues: ["rank"],
  },
  invariances: ({ shrinkage }) => (shrinkage === "auto" || shrinkage === 0 ? ["affine"] : ["shift", "units"]),

  fit(moments, { components, shrinkage, ...options }, note): FisherParameters {
    const priors = priorsOf(moments, options.priors);
    const { whitener } = pooledMetric(moments, { shrinkage, note });
    const { values, vectors } = discriminantAxes(moments.means, priors, whitener);
    if (values.length === 0) {
      fail(
        "UNSUITABLE_DATA",
        "The class means are equal, so fisher has no direction. Try a method that uses covariances.",
      );
    }
    return {
      centre: totalMean(moments),
      axes: vectors.slice(0, keptAxes(components, values.length)),
      means: moments.means,
      priors,
      sw: pooledCovariance(moments),
      sb: betweenScatter(moments, priors),
      eigenvalues: values,
    };
  },

  working: fisherTables,
});

/** The projection, then MED. */
export const fisherClassifier = /* @__PURE__ */ readyClassifier(fisher, med);

export default fisher;
