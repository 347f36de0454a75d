import { type Dataset, membersOf } from "../data/dataset.ts";

/** Rows R that stand for the scatter RᵀR. They are never changed, so merged moments share them. */
export type Root = readonly Float64Array[];

/**
 * The root of Σ wᵢ (xᵢ − m)(xᵢ − m)ᵀ, by Welford's update: each point but the first gives its gap
 * from the mean of those before it. Unlike the centred points, these rows are usually independent.
 */
export function rootOf(points: readonly ArrayLike<number>[], weights: readonly number[]): Root {
  const [origin, ...others] = points.filter((_, i) => weights[i] > 0);
  if (!origin) return [];
  const [firstWeight, ...otherWeights] = weights.filter((weight) => weight > 0);
  const root = others.map(() => new Float64Array(origin.length));
  // Measured from the first point, so that a large offset costs no accuracy.
  const mean = new Float64Array(origin.length);
  let count = firstWeight;
  for (const [i, point] of others.entries()) {
    const share = otherWeights[i] / (count + otherWeights[i]);
    const factor = Math.sqrt(count * share);
    const row = root[i];
    for (let j = 0; j < row.length; j++) {
      const gap = point[j] - origin[j] - mean[j];
      row[j] = factor * gap;
      mean[j] += share * gap;
    }
    count += otherWeights[i];
  }
  return root;
}

/** The root of each class's scatter. */
export function rootsOf(data: Dataset): Root[] {
  const { values, columns, weights } = data;
  return membersOf(data).map((members) =>
    rootOf(
      Array.from(members, (i) => values.subarray(i * columns, (i + 1) * columns)),
      Array.from(members, (i) => weights?.[i] ?? 1),
    ),
  );
}
