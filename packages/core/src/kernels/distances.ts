import type { Block, BlockFunction } from "../data/rows.ts";
import { flatten, type Matrix } from "../linear/matrix.ts";
import { reserve } from "./heap.ts";
import { distanceKernels } from "./plain/distances.ts";

/** ‖x − p‖² from each row of a block to each point: rows × points. */
export function squaredDistances(points: Matrix): BlockFunction {
  const flat = flatten(points);
  return ({ values, rows, columns }: Block): Float64Array => {
    const target = flat.length + values.length;
    const end = target + rows * points.length;
    const heap = reserve(end);
    heap.set(flat);
    heap.set(values, flat.length);
    distanceKernels().distances(target, flat.length, 0, rows, points.length, columns);
    return heap.slice(target, end);
  };
}

/**
 * Squared distances to class means. Far from every mean they round to the same number, so there each
 * is given as its excess over the least, which is linear in x and keeps the order.
 */
export function distancesToMeans(means: Matrix): BlockFunction {
  const distancesOf = squaredDistances(means);
  const count = means.length;
  return (block: Block): Float64Array => {
    const distances = distancesOf(block);
    for (let i = 0, at = 0; i < block.rows; i++, at += count) {
      let best = 0;
      let second = -1;
      for (let k = 1; k < count; k++) {
        if (distances[at + k] < distances[at + best]) {
          second = best;
          best = k;
        } else if (second < 0 || distances[at + k] < distances[at + second]) second = k;
      }
      const least = distances[at + best];
      if (!(distances[at + second] - least < 1e-6 * least)) continue;
      const nearest = means[best];
      if (least < 1e6 * nearest.reduce((sum, m, j) => sum + (m - means[second][j]) ** 2, 0)) continue;
      const x = block.values.subarray(i * block.columns);
      for (const [k, mean] of means.entries()) {
        distances[at + k] = mean.reduce(
          (sum, m, j) => sum + (nearest[j] - m) * (x[j] - m + (x[j] - nearest[j])),
          0,
        );
      }
    }
    return distances;
  };
}
