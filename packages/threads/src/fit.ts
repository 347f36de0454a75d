import { type Cost, type DataInput, type Dataset, dataset, type Learner, needsOf } from "@fisherkit/core";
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
  const { rows, spread } = needsOf(learner.steps);
  const source = rows ? data : await sumMoments(data, spread, workers);
  return learner.fit(source, costs && { costs }) as ReturnType<T["fit"]>;
}
