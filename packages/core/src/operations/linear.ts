import { type Chooser, chooserOf, type LinearForm } from "../kernels/choice.ts";
import { distancesToMeans } from "../kernels/distances.ts";
import { projector } from "../kernels/products.ts";
import { dot, type Matrix, scale, subtract, type Vector } from "../linear/matrix.ts";
import { IMPOSSIBLE } from "../scoring/scores.ts";
import { DISTANCE_SHAPES, scoresFrom } from "./from-distances.ts";
import type { RunnableTransform, ScoringRunner } from "./runner.ts";
import type { LinearByMeans, LinearByWeights } from "./types.ts";

function largest(values: Vector): number {
  return values.reduce((most, value) => (value === IMPOSSIBLE ? most : Math.max(most, Math.abs(value))), 0);
}

/** Folds the transforms into the weights, last first. `level` is the size of the terms of the offsets. */
function fusedChooser(
  transforms: readonly RunnableTransform[],
  { centre, weights, offsets }: { centre: Vector; weights: Matrix; offsets: Vector },
  level: number,
): Chooser | undefined {
  const slopes = centre.map((_, j) => largest(weights.map((row) => row[j])));
  const form = transforms.reduceRight<LinearForm | undefined>(
    (later, { operation, runner }) => later && runner.fuse?.(operation, later),
    { centre, weights, offsets, slopes, level },
  );
  return form && chooserOf(form);
}

export const linearByMeansOperation: ScoringRunner<LinearByMeans> = {
  kind: "linear",
  shapes: () => DISTANCE_SHAPES,
  scorer: (operation) => scoresFrom(distancesToMeans(operation.means), operation),
  // With g = mₖ − m₁, −‖x − mₖ‖² is 2g·(x − m₁) − ‖g‖², less a square that every class shares.
  chooser({ means, factor, offsets }, transforms) {
    const gaps = means.map((mean) => subtract(mean, means[0]));
    const squares = gaps.map((gap) => factor * dot(gap, gap));
    const weights = gaps.map((gap) => scale(gap, 2 * factor));
    const form = { centre: means[0], weights, offsets: subtract(offsets, squares) };
    return fusedChooser(transforms, form, largest(offsets) + largest(squares));
  },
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
      return { scores };
    };
  },
  chooser: (operation, transforms) => fusedChooser(transforms, operation, largest(operation.offsets)),
};
