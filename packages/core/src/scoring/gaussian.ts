import type { Block, BlockFunction } from "../data/rows.ts";
import { spanOfMeans } from "../degenerate/separation.ts";
import { distancesToMeans, squaredDistances } from "../kernels/distances.ts";
import { dotRows, projector, rescaler } from "../kernels/products.ts";
import { type Matrix, scale, subtract, transpose } from "../linear/matrix.ts";
import { multiply } from "../linear/multiply.ts";

/**
 * Mahalanobis distances for classes that share one whitener, less a part that is the same for every
 * class. Only the directions in which the means differ are computed, so a row costs O(K·d).
 */
export function sharedMahalanobis(means: Matrix, whitener: Matrix): BlockFunction {
  const span = spanOfMeans(means, whitener);
  if (span.length === 0) return (block) => new Float64Array(block.rows * means.length);
  const axes = multiply(span, whitener);
  const project = projector(means[0], axes);
  const distancesOf = distancesToMeans(
    dotRows(
      means.map((mean) => subtract(mean, means[0])),
      axes,
    ),
  );
  return (block) => distancesOf(project(block));
}

/** Σⱼ (xⱼ − mₖⱼ)² / vₖⱼ for each row of a block: rows × classes. A variance of zero leaves its feature out. */
export function standardizedDistances(means: Matrix, variances: Matrix): BlockFunction {
  const standardizers = means.map((mean, k) =>
    rescaler(
      mean,
      variances[k].map((variance) => variance && variance ** -0.5),
    ),
  );
  const lengthsOf = squaredDistances([means[0].map(() => 0)]);
  return (block: Block) => {
    const distances = new Float64Array(block.rows * means.length);
    for (const [k, standardize] of standardizers.entries()) {
      const lengths = lengthsOf(standardize(block));
      for (let i = 0; i < block.rows; i++) distances[i * means.length + k] = lengths[i];
    }
    return distances;
  };
}

/** factor · S⁻¹, from the whitener of S. */
export function precisionOf(whitener: Matrix, factor = 1): number[][] {
  const columns = transpose(whitener);
  return dotRows(columns, columns).map((row) => scale(row, factor));
}
