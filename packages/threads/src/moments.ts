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
import { checkMomentsSize, checkValues, keepsRoots, sum } from "@fisherkit/core/toolkit";
import { InOrder } from "./in-order.ts";
import { partsByClass } from "./parts.ts";
import { LEAST_WORK, type Workers } from "./pool.ts";

/** With fewer features, sending a row takes about as long as adding it to a scatter matrix. */
const LEAST_SENT_FEATURES = 48;

/** Summing this many rows takes several times as long as sending and merging their scatter. */
const PART_ROWS = 2048;

/** Rows wait until each class has enough for half a part, or until they hold this many values. */
const MOST_WAITING = 2 ** 23;

export function momentsTask({ part, spread }: { part: Dataset; spread: Spread }): Moments {
  return momentsOf(part, spread);
}

/**
 * The moments of batches that come one at a time, and must not change afterwards. Parts are cut by the shape of
 * the data alone and merged in order, so the result is the same for any number of threads.
 */
export class MomentsSum<L extends Label = Label> {
  readonly #spread: Spread;
  readonly #workers?: Workers;
  readonly #jobs: InOrder<Moments<L>>;
  #waiting: Dataset<L>[] = [];
  /** The total so far, and then the parts that are yet to be merged with it. */
  #summed: Moments<L>[] = [];
  #rows = 0;

  constructor(spread: Spread, workers?: Workers) {
    this.#spread = spread;
    this.#workers = workers;
    this.#jobs = new InOrder(workers, (part) => this.#take(part));
  }

  async add(batch: Dataset<L>): Promise<void> {
    const spread = this.#spread;
    const { columns } = batch;
    if (spread === "none" || spread === "diagonal" || columns < LEAST_SENT_FEATURES) {
      return this.#take(momentsOf(batch, spread));
    }
    this.#rows += batch.rows;
    const size = { rows: this.#rows, features: columns, classes: batch.classes.length || 1 };
    checkMomentsSize(size, spread);
    // Checked here, while the rows are still in the caller's order.
    checkValues(batch);
    this.#waiting.push(batch);
    // Moments of few rows are those rows, so there is nothing to sum.
    if (keepsRoots(size, spread)) return;
    const rows = sum(this.#waiting.map(({ rows }) => rows));
    const partRows = Math.max(PART_ROWS, columns);
    const forClasses =
      spread === "class" ? Math.min((size.classes * partRows) / 2, MOST_WAITING / columns) : 0;
    if (rows < Math.max(partRows, forClasses)) return;
    await this.#sumWaiting(Math.floor(rows / partRows));
  }

  async total(): Promise<Moments<L>> {
    if (this.#waiting.length > 0) await this.#sumWaiting(1, true);
    await this.#jobs.finish();
    const [first, ...others] = this.#summed;
    if (!first) fail("BAD_ROWS", message("threads.no-rows", "There are no rows to learn from."));
    return others.length > 0 ? mergeMoments(first, ...others) : first;
  }

  async #sumWaiting(count: number, isLast = false): Promise<void> {
    const [batches, spread] = [this.#waiting, this.#spread];
    this.#waiting = [];
    const { columns } = batches[0];
    const workers = (this.#rows * columns ** 2) / 2 >= LEAST_WORK && !isLast ? this.#workers : undefined;
    const isWhole = count === 1 && batches.length === 1;
    for (const part of isWhole ? batches : partsByClass(batches, count)) {
      const transfer = isWhole ? [] : [part.values.buffer as ArrayBuffer];
      await this.#jobs.add(
        workers?.run<Moments<L>>("moments", { part, spread }, { transfer }) ?? momentsOf(part, spread),
      );
    }
  }

  /** A merge copies the total, so parts are saved up until they have as many classes as it has matrices. */
  #take(part: Moments<L>): void {
    this.#summed.push(part);
    const [total, ...parts] = this.#summed;
    const isDue = parts.length > 0 && sum(parts.map(({ counts }) => counts.length)) >= total.scatters.length;
    if (isDue) this.#summed = [mergeMoments(total, ...parts)];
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
