import type { Block, BlockFunction } from "../data/rows.ts";
import { squaredDistances } from "../kernels/distances.ts";
import { dotRows } from "../kernels/multiply.ts";
import { rescaler } from "../kernels/products.ts";
import { type Matrix, scale, transpose } from "../linear/matrix.ts";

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
