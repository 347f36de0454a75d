import type { BlockFunction } from "../data/rows.ts";
import { squaredDistances } from "../kernels/distances.ts";
import { mahalanobis } from "../kernels/products.ts";
import { DISTANCE_SHAPES, scoresFrom } from "./from-distances.ts";
import type { ScoringRunner } from "./runner.ts";
import type { Quadratic } from "./types.ts";

/** Each row's squared distance to each class, in that class's own metric: rows × classes. */
export function quadraticDistances({
  means,
  whiteners,
  spherical,
}: Pick<Quadratic, "means" | "whiteners" | "spherical">): BlockFunction {
  const whitenedOf = mahalanobis(means, whiteners);
  if (!spherical) return whitenedOf;
  const euclideanOf = squaredDistances(means);
  return (block) => {
    const whitened = whitenedOf(block);
    return euclideanOf(block).map((distance, at) => spherical[at % means.length] * distance - whitened[at]);
  };
}

export const quadraticOperation: ScoringRunner<Quadratic> = {
  kind: "quadratic",
  shapes: ({ spherical }) => ({
    ...DISTANCE_SHAPES,
    whiteners: ["classes", spherical ? "?" : "*", "features"],
    ...(spherical !== undefined && { spherical: ["classes"] }),
  }),
  scorer: (operation) => scoresFrom(quadraticDistances(operation), operation),
};
