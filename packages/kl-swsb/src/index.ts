import {
  betweenScatter,
  componentsOption,
  defineProjection,
  type Eigen,
  keptAxes,
  type Matrix,
  priorsOf,
  priorsOption,
  readyClassifier,
  totalMean,
  withinScatter,
} from "@fisherkit/core";
import {
  covarianceAlong,
  dot,
  dotRows,
  fallingOrder,
  multiply,
  orient,
  principalAxes,
  SEPARATOR_RIDGE,
  separatingAxes,
  sizesOf,
  symmetricEigen,
} from "@fisherkit/core/toolkit";
import { med } from "@fisherkit/med";
import { type KlSwSbParameters, klSwSbTables } from "./working.ts";

export type { KlSwSbParameters };

/** Where eigenvalues are equal, any rotation of their vectors will do. This takes the one that Sb prefers. */
function settleTies({ values, vectors }: Eigen, sb: Matrix): Matrix {
  const settled: Matrix[] = [];
  for (let first = 0, end = 1; first < values.length; first = end++) {
    while (values[end] >= values[first] * (1 - 1e-10)) end++;
    const tied = vectors.slice(first, end);
    settled.push(
      tied.length === 1 ? tied : multiply(symmetricEigen(covarianceAlong(tied, sb)).vectors, tied),
    );
  }
  return settled.flat().map(orient);
}

/**
 * The K-L transform for classes: the unit eigenvectors u of Sw = Σ Pₖ Sₖ, ranked by
 * J = uᵀSb u / uᵀSw u and not by eigenvalue. This is not Fisher's method, which may take any direction.
 *
 * @example klSwSb({ priors: "equal" }).fit({ x, y }).transform(x)
 */
export const klSwSb = defineProjection({
  id: "kl-swsb",
  title: "K-L (Sw/Sb)",
  description: "Keeps those principal axes of the within-class scatter that best separate the means",
  version: 1,
  needs: "moments",
  options: { components: componentsOption("one fewer than the classes"), priors: priorsOption },
  shapes: {
    means: ["classes", "features"],
    priors: ["classes"],
    sw: ["features", "features"],
    sb: ["features", "features"],
    eigenvectors: ["rank", "features"],
    eigenvalues: ["rank"],
    j: ["rank"],
  },
  invariances: ["shift", "rotation"],

  fit(moments, options, note): KlSwSbParameters {
    const { means } = moments;
    const priors = priorsOf(moments, options.priors);
    const sw = withinScatter(moments, priors);
    const sb = betweenScatter(moments, priors);

    const within = principalAxes(sw, sizesOf(means));
    const separating = separatingAxes(moments, within.vectors, note);
    const values = [...within.values, ...separating.map(() => 0)];
    const vectors = settleTies({ values, vectors: [...within.vectors, ...separating] }, sb);
    const between = dotRows(vectors, sb).map((row, i) => Math.max(0, dot(row, vectors[i])));

    // Without spread within the classes J is infinite. Such axes rank first, and show a large finite J.
    const finite = within.values.map((value, i) => between[i] / value);
    const j = values.map((_, i) => finite[i] ?? Math.max(1 / SEPARATOR_RIDGE, 2 * Math.max(...finite)));
    const ranking = fallingOrder(j);
    const eigenvectors = ranking.map((i) => vectors[i]);
    return {
      centre: totalMean(moments),
      axes: eigenvectors.slice(0, keptAxes(options.components, vectors.length, means.length - 1)),
      means,
      priors,
      sw,
      sb,
      eigenvectors,
      eigenvalues: ranking.map((i) => values[i]),
      j: ranking.map((i) => j[i]),
    };
  },

  working: klSwSbTables,
});

/** The projection, then MED. */
export const klSwSbClassifier = /* @__PURE__ */ readyClassifier(klSwSb, med);

export default klSwSb;
