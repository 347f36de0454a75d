import { numberedNames } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { dotRows } from "../kernels/multiply.ts";
import { roundingVariance } from "../linear/cholesky.ts";
import { dot, flatten, type Matrix, subtract, sum, unflatten, type Vector } from "../linear/matrix.ts";
import { covarianceAlong } from "../linear/multiply.ts";
import type { Moments, Spread } from "./moments.ts";
import type { Root } from "./roots.ts";
import { diagonalsOf, inSmallerForm, narrowMoments, squaresOfRoot } from "./scatter.ts";
import { sizesOf } from "./statistics.ts";
import { scaleMoments } from "./transform.ts";

/** y = Aᵀ(x − centre), with the axes as rows. */
export interface AffineMap {
  readonly centre: Vector;
  readonly axes: Matrix;
}

/** What moments must keep before a projection, to have `spread` after it. */
export function spreadBeforeProjection(spread: Spread): Spread {
  return spread === "diagonal" ? "class" : spread;
}

/** A spread this small beside the terms that it was summed from is rounding error. */
const CANCELLED = 1e-7;

/** R·Aᵀ for each root. As in `covarianceAlong`, an axis without variance gets exact zeros. */
function rootsAlong(axes: Matrix, magnitudes: Matrix, roots: readonly Root[]): Root[] {
  const width = axes[0].length;
  const rows = dotRows(roots.flat(), axes).map((row) => new Float64Array(row));
  const spreads = roots.map((root) => squaresOfRoot(root, width).map(Math.sqrt));
  const bounds = dotRows(spreads, magnitudes);
  return roots.map((root, k) => {
    const along = rows.splice(0, root.length);
    for (const [i, squares] of squaresOfRoot(along, axes.length).entries()) {
      if (Math.sqrt(squares) <= CANCELLED * bounds[k][i]) for (const row of along) row[i] = 0;
    }
    return along;
  });
}

/** The moments that the projected rows would have. */
export function projectMoments<L extends Label>(
  given: Moments<L>,
  { centre, axes }: AffineMap,
  spread: Spread = given.spread,
): Moments<L> {
  const moments = narrowMoments(given, spreadBeforeProjection(spread));
  const { whole, scatters, roots } = moments;
  const deviations = moments.means.map((mean) => subtract(mean, centre));
  const means = dotRows(deviations, axes);
  const located = {
    ...moments,
    features: numberedNames("axis", axes.length),
    schema: undefined,
    means,
    whole: whole && { ...whole, rank: whole.rank && Math.min(whole.rank, axes.length) },
  };
  if (spread === "none") return located;

  const magnitudes = axes.map((axis) => axis.map(Math.abs));
  const projected = inSmallerForm({
    ...located,
    scatters: scatters.map((scatter) => flatten(covarianceAlong(axes, unflatten(scatter, centre.length)))),
    roots: roots && rootsAlong(axes, magnitudes, roots),
  });
  // Along an axis where the rows do not vary, what is left is rounding. It must not look like a feature.
  const sizes = sizesOf(moments.means);
  const reaches = sizesOf(deviations);
  const rows = sum(moments.counts);
  const diagonals = diagonalsOf(projected);
  const factors = magnitudes.map((weights, i) => {
    const noise = roundingVariance(dot(weights, sizes));
    if (diagonals.some((squares) => squares[i] > rows * noise)) return 1;
    const floor = Math.sqrt(noise) + CANCELLED * dot(weights, reaches);
    if (means.every((mean) => Math.abs(mean[i] - means[0][i]) <= floor)) {
      for (const mean of means) mean[i] = means[0][i];
    }
    return 0;
  });
  return { ...scaleMoments(projected, { centre: means[0], factors }), means };
}
