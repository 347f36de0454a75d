import {
  type Dataset,
  fail,
  type Label,
  type Moments,
  mergeMoments,
  momentsOf,
  type Spread,
} from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { InOrder } from "./in-order.ts";
import type { Workers } from "./pool.ts";

const PART_VALUES = 2 ** 22;

/** With fewer features, sending a row takes about as long as adding it to a scatter matrix. */
const LEAST_SENT_FEATURES = 48;

export function momentsTask({ part, spread }: { part: Dataset; spread: Spread }): Moments {
  return momentsOf(part, spread);
}

/** The moments of batches that come one at a time. They are the same for any number of threads. */
export class MomentsSum<L extends Label = Label> {
  readonly #spread: Spread;
  readonly #workers?: Workers;
  readonly #parts: InOrder<Moments<L>>;
  #total?: Moments<L>;

  constructor(spread: Spread, workers?: Workers) {
    this.#spread = spread;
    this.#workers = workers;
    this.#parts = new InOrder(workers, (part) => {
      this.#total = this.#total ? mergeMoments(this.#total, part) : part;
    });
  }

  async add(batch: Dataset<L>): Promise<void> {
    const spread = this.#spread;
    const isSent =
      (spread === "pooled" || spread === "class") &&
      batch.columns >= LEAST_SENT_FEATURES &&
      batch.values.length <= PART_VALUES;
    await this.#parts.add(
      (isSent && this.#workers?.run<Moments<L>>("moments", { part: batch, spread })) ||
        momentsOf(batch, spread),
    );
  }

  async total(): Promise<Moments<L>> {
    await this.#parts.finish();
    return this.#total ?? fail("BAD_ROWS", message("threads.no-rows", "There are no rows to learn from."));
  }
}

/** The moments of some rows, or of batches of them. They are the same for any number of threads. */
export async function sumMoments<L extends Label = Label>(
  data: Dataset<L> | AsyncIterable<Dataset<L>>,
  spread: Spread = "class",
  workers?: Workers,
): Promise<Moments<L>> {
  const sum = new MomentsSum<L>(spread, workers);
  for await (const batch of Symbol.asyncIterator in data ? data : [data]) await sum.add(batch);
  return sum.total();
}
