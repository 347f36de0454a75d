import { numberedNames } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { dotRows } from "../kernels/products.ts";
import { roundingVariance } from "../linear/cholesky.ts";
import { dot, flatten, type Matrix, subtract, sum, unflatten, type Vector } from "../linear/matrix.ts";
import { covarianceAlong } from "../linear/multiply.ts";
import { narrowMoments } from "./merge.ts";
import type { Moments, Spread } from "./moments.ts";
import { sizesOf } from "./statistics.ts";

/** y = Aᵀ(x − centre), with the axes as rows. */
export interface AffineMap {
  readonly centre: Vector;
  readonly axes: Matrix;
}

/** What moments must keep before a projection, to have `spread` after it. */
export function spreadBeforeProjection(spread: Spread): Spread {
  return spread === "diagonal" ? "class" : spread;
}

/** The moments that the projected rows would have. */
export function projectMoments<L extends Label>(
  given: Moments<L>,
  { centre, axes }: AffineMap,
  spread: Spread = given.spread,
): Moments<L> {
  const moments = narrowMoments(given, spreadBeforeProjection(spread));
  const deviations = moments.means.map((mean) => subtract(mean, centre));
  const means = dotRows(deviations, axes);
  const scatters = moments.scatters.map((scatter) =>
    covarianceAlong(axes, unflatten(scatter, centre.length)),
  );
  // Along an axis where the rows do not vary, what is left is rounding. It must not look like a feature.
  const sizes = sizesOf(moments.means);
  const reaches = sizesOf(deviations);
  const rows = sum(moments.counts);
  for (const [i, axis] of axes.entries()) {
    const weights = axis.map(Math.abs);
    const noise = roundingVariance(dot(weights, sizes));
    if (scatters.length === 0 || scatters.some((scatter) => scatter[i][i] > rows * noise)) continue;
    for (const scatter of scatters) for (const j of axes.keys()) scatter[i][j] = scatter[j][i] = 0;
    const floor = Math.sqrt(noise) + 1e-7 * dot(weights, reaches);
    if (means.every((mean) => Math.abs(mean[i] - means[0][i]) <= floor))
      for (const mean of means) mean[i] = means[0][i];
  }
  const features = numberedNames("axis", axes.length);
  return { ...moments, features, schema: undefined, means, scatters: scatters.map(flatten) };
}
