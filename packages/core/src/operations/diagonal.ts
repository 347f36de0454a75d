import type { BlockFunction } from "../data/rows.ts";
import { scaledDistances } from "../kernels/densities.ts";
import { DISTANCE_SHAPES, scoresFrom } from "./from-distances.ts";
import type { ScoringRunner } from "./runner.ts";
import type { Diagonal } from "./types.ts";

/** Σⱼ (xⱼ − mₖⱼ)² / vₖⱼ for each row of a block: rows × classes. A variance of zero leaves its feature out. */
export function diagonalDistances({
  means,
  variances,
}: Pick<Diagonal, "means" | "variances">): BlockFunction {
  return scaledDistances(
    means,
    variances.map((row) => row.map((variance) => variance && variance ** -0.5)),
  );
}

export const diagonalOperation: ScoringRunner<Diagonal> = {
  kind: "diagonal",
  shapes: () => ({ ...DISTANCE_SHAPES, variances: ["classes", "features"] }),
  scorer: (operation) => scoresFrom(diagonalDistances(operation), operation),
};
