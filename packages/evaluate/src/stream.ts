import { type Dataset, fail, type Moments, type Spread } from "@fisherkit/core";
import { THIS_THREAD } from "./engine.ts";

/** The moments of every batch together, in one pass. */
export async function momentsOfBatches(batches: AsyncIterable<Dataset>, spread: Spread): Promise<Moments> {
  const running = THIS_THREAD.startMoments(spread);
  for await (const batch of batches) running.add(batch);
  return running.total() ?? fail("BAD_ROWS", "There are no rows to learn from.");
}
