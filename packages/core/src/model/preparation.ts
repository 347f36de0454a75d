import { narrowTransforms } from "../operations/narrow.ts";
import type { RunnableTransform } from "../operations/runner.ts";
import { isTransform, runnable } from "../operations/transforms.ts";
import type { FittedStep } from "../plugin/step.ts";

/** What some projections do to a row: which features they read, and the transforms of those. */
export interface Preparation {
  readonly usedFeatures: readonly string[];
  readonly transforms: readonly RunnableTransform[];
}

export function preparationOf(features: readonly string[], steps: readonly FittedStep[]): Preparation {
  const { columns, transforms } = narrowTransforms(
    steps.flatMap((step) => step.operations).filter(isTransform),
  );
  return {
    usedFeatures: columns?.map((column) => features[column]) ?? [...features],
    transforms: transforms.map(runnable),
  };
}
