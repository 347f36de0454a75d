import { distancesToMeans } from "../kernels/distances.ts";
import { projector } from "../kernels/products.ts";
import { DISTANCE_SHAPES, scoresFrom } from "./from-distances.ts";
import type { ScoringRunner } from "./runner.ts";
import type { LinearByMeans, LinearByWeights } from "./types.ts";

export const linearByMeansOperation: ScoringRunner<LinearByMeans> = {
  kind: "linear",
  shapes: () => DISTANCE_SHAPES,
  scorer: (operation) => scoresFrom(distancesToMeans(operation.means), operation),
};

export const linearByWeightsOperation: ScoringRunner<LinearByWeights> = {
  kind: "linear",
  shapes: () => ({ centre: ["features"], weights: ["classes", "features"], offsets: ["classes"] }),
  scorer({ centre, weights, offsets }) {
    const project = projector(centre, weights);
    return (block) => {
      const scores = project(block).values;
      for (let at = 0; at < scores.length; at += offsets.length) {
        for (let k = 0; k < offsets.length; k++) scores[at + k] += offsets[k];
      }
      return scores;
    };
  },
};
