import type { ClassifierModel, Decisions, PredictInput, Wanted } from "@fisherkit/core";
import type { Workers } from "./pool.ts";

/** The same as `model.decide(x, wanted)`. */
export async function decideRows(
  model: ClassifierModel,
  x: PredictInput,
  wanted: Wanted = {},
  _workers?: Workers,
): Promise<Decisions> {
  return model.decide(x, wanted);
}
