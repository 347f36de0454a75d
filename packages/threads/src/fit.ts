import {
  type Cost,
  type DataInput,
  type Dataset,
  dataset,
  type Learner,
  needsOf,
  pipeline,
} from "@fisherkit/core";
import { fitSteps, modelOf } from "@fisherkit/core/toolkit";
import { sumMoments } from "./moments.ts";
import type { Workers } from "./pool.ts";

export interface FitModelSettings {
  readonly costs?: readonly Cost[];
  readonly workers?: Workers;
}

/** Like `learner.fit(data)`, with the moments summed on the threads. */
export async function fitModel<T extends Learner>(
  learner: T,
  input: DataInput | Dataset,
  { costs, workers }: FitModelSettings = {},
): Promise<ReturnType<T["fit"]>> {
  const data = dataset(input);
  const { steps } = learner;
  if (steps[0].plugin.needs === "rows" || "candidates" in learner)
    return learner.fit(data, { costs }) as never;
  // Later steps that need rows get them beside the moments.
  const { rows, spread } = needsOf(steps);
  const training = { rows: rows ? data : undefined, moments: await sumMoments(data, spread, workers) };
  return modelOf({ ...fitSteps(pipeline(learner).steps, training), costs }) as never;
}
