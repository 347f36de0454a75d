// One set of rows, for training or for testing: held in memory, or read again for each pass.
import type { Dataset, Moments, Spread } from "@fisherkit/core";
import { joinRows } from "@fisherkit/core/toolkit";
import type { Reading } from "@fisherkit/io";
import { sumMoments, type Workers } from "@fisherkit/threads";
import { withoutGaps } from "../scenes/subject.ts";

export interface Rows {
  readonly reading: Reading;
  readonly held?: Dataset;
  /** With missing values at their feature's mean. */
  readonly moments: Moments;
}

/** `values` is the most that may be held. It must be Infinity where the rows may have gaps. */
export interface Gathering {
  readonly values: number;
  readonly spread: Spread;
  readonly workers?: Workers;
}

export async function* batchesOf({ reading, held }: Rows): AsyncIterable<Dataset> {
  yield* held ? [held] : reading.batches();
}

/** Shows `visit` each batch on its way. */
export async function* visiting(
  batches: AsyncIterable<Dataset>,
  visit: (batch: Dataset) => void,
): AsyncIterable<Dataset> {
  for await (const batch of batches) {
    visit(batch);
    yield batch;
  }
}

/** The first pass. It sums the moments of the rows, and keeps the rows while they are few enough. */
export async function gatherRows(reading: Reading, { values, spread, workers }: Gathering): Promise<Rows> {
  if (values === Infinity) {
    const held = await reading.dataset();
    const complete = reading.summary.incomplete > 0 ? withoutGaps(held) : held;
    return { reading, held, moments: await sumMoments(complete, spread, workers) };
  }
  const kept: Dataset[] = [];
  let seen = 0;
  const keeping = visiting(reading.batches(), (batch) => {
    seen += batch.values.length;
    if (seen <= values) kept.push(batch);
    else kept.length = 0;
  });
  const moments = await sumMoments(keeping, spread, workers);
  return { reading, held: kept.length > 0 ? joinRows(kept) : undefined, moments };
}
