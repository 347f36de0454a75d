import { dotRows } from "../kernels/products.ts";
import { spanOf } from "../linear/basis.ts";
import { cholesky } from "../linear/cholesky.ts";
import { type Matrix, norm } from "../linear/matrix.ts";
import type { Note } from "../messages/message.ts";
import type { Moments } from "../moments/moments.ts";
import { sizesOf } from "../moments/statistics.ts";
import { balancedCovariance, refuseIdenticalRows } from "./directions.ts";

/** Each mean less the first, with differences that are only rounding set to zero. */
function gapsOf(means: Matrix): Matrix {
  const gap = (value: number, first: number): number =>
    Math.abs(value - first) > 2 * Number.EPSILON * Math.abs(first) ? value - first : 0;
  return means.slice(1).map((mean) => mean.map((value, j) => gap(value, means[0][j])));
}

/** Orthonormal axes, in whitened coordinates, along which the class means differ. None if they are equal. */
export function spanOfMeans(means: Matrix, whitener: Matrix): Matrix {
  const gaps = dotRows(gapsOf(means), whitener);
  // The unit is one standard deviation within a class, so the floor is free of the features' units.
  return spanOf(gaps, { floor: 1e-12 + 1e-14 * Math.max(...gaps.map(norm)) });
}

/**
 * Unit axes along which no class varies but the means differ, given orthonormal `axes` that span the
 * spread within the classes. In any direction left over, the rows do not vary at all.
 */
export function separatingAxes(moments: Moments, axes: Matrix, note: Note): Matrix {
  const width = moments.features.length;
  if (axes.length === width) return [];
  const rank = cholesky(balancedCovariance(moments), sizesOf(moments.means)).pivots.length;
  if (rank === 0) refuseIdenticalRows();
  const gaps = gapsOf(moments.means);
  const floor = 1e-14 * Math.max(...gaps.map(norm));
  const separating = spanOf(gaps, { outside: axes, most: rank - axes.length, floor });
  const flat = width - axes.length - separating.length;
  if (flat > 0) note(`Dropped ${flat} of ${width} directions, in which the rows do not vary.`);
  if (separating.length > 0)
    note(`No class varies along ${separating.length} direction(s), which rank first.`);
  return separating;
}
