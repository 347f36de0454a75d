import { standardizedDistances } from "../scoring/gaussian.ts";
import { DISTANCE_SHAPES, scoresFrom } from "./from-distances.ts";
import type { ScoringRunner } from "./runner.ts";
import type { Diagonal } from "./types.ts";

export const diagonalOperation: ScoringRunner<Diagonal> = {
  kind: "diagonal",
  shapes: () => ({ ...DISTANCE_SHAPES, variances: ["classes", "features"] }),
  scorer: (operation) => scoresFrom(standardizedDistances(operation.means, operation.variances), operation),
};
