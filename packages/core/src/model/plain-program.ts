// Runs a model's operations from their data alone, without its plugins, as another thread must.
import { diagonalOperation } from "../operations/diagonal.ts";
import { kernelOperation } from "../operations/kernel.ts";
import { linearByMeansOperation, linearByWeightsOperation } from "../operations/linear.ts";
import { narrowTransforms } from "../operations/narrow.ts";
import { neighboursOperation } from "../operations/neighbours.ts";
import { quadraticOperation } from "../operations/quadratic.ts";
import type { ScoringRunner } from "../operations/runner.ts";
import { isTransform, runnable } from "../operations/transforms.ts";
import type { Decide, Operation, Scoring } from "../operations/types.ts";
import { shares, softmax } from "../scoring/scores.ts";
import type { DecisionRule } from "./decisions.ts";
import type { Program } from "./predict.ts";

function scoringRunnerOf(operation: Scoring): ScoringRunner {
  return {
    linear: "means" in operation ? linearByMeansOperation : linearByWeightsOperation,
    quadratic: quadraticOperation,
    diagonal: diagonalOperation,
    neighbours: neighboursOperation,
    kernel: kernelOperation,
  }[operation.kind];
}

/** For a classifier's operations, unless they need a plugin's own code. The program reads the used features. */
export function plainProgramOf(operations: readonly Operation[]): (Program & DecisionRule) | undefined {
  const scoring = operations[operations.length - 2];
  const { costs, probabilities } = operations[operations.length - 1] as Decide;
  if (scoring.kind === "scorer" || probabilities === "own") return undefined;
  return {
    transforms: narrowTransforms(operations.filter(isTransform)).transforms.map(runnable),
    scoring: scoring as Scoring,
    runner: scoringRunnerOf(scoring as Scoring),
    classes: scoring.outputs.length,
    costs,
    probabilities: probabilities && { softmax, shares }[probabilities],
  };
}
