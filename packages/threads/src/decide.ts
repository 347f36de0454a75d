import {
  type Block,
  type ClassifierModel,
  type Decisions,
  isFisherkitError,
  type Label,
  type Operation,
  type PredictInput,
  type Wanted,
} from "@fisherkit/core";
import { alignRows, deciderOf, operationsOf, plainProgramOf, type Rows, sum } from "@fisherkit/core/toolkit";
import { InOrder } from "./in-order.ts";
import { type Kept, LEAST_WORK, type Workers } from "./pool.ts";

/** Sending a value costs about as much as this many multiply-adds. */
const SENDING = 32;

const PART_VALUES = 2 ** 20;

const deciders = new WeakMap<readonly Operation[], ReturnType<typeof deciderOf>>();

export function decideTask(
  { part, wanted }: { part: Block; wanted: Wanted },
  operations: readonly Operation[],
): Decisions {
  const program = plainProgramOf(operations) as NonNullable<ReturnType<typeof plainProgramOf>>;
  const decide = deciders.get(operations) ?? deciderOf(program, program);
  deciders.set(operations, decide);
  return decide(part, wanted);
}

/** How many numbers a value holds, which for operations is about the multiply-adds that a row costs. */
function sizeOf(value: unknown): number {
  if (typeof value !== "object" || !value) return 0;
  const list = value as ArrayLike<unknown>;
  return typeof list[0] === "number" ? list.length : sum(Object.values(value).map(sizeOf));
}

/** What has been asked of a model so far, and its operations once they are worth sending. */
const records = new WeakMap<object, { readonly kept: Kept; work: number }>();

/** A model's operations, if threads can run them, and the rows so far repay starting the threads. */
function operationsToSend(
  model: ClassifierModel,
  { rows, columns }: Rows,
  threads: number,
): Kept | undefined {
  const operations = operationsOf(model);
  const record = records.get(model) ?? { kept: { value: operations, size: sizeOf(operations) }, work: 0 };
  records.set(model, record);
  const { size } = record.kept;
  record.work += rows * size;
  const repays = size >= SENDING * columns && record.work >= LEAST_WORK + SENDING * size * threads;
  return repays && plainProgramOf(operations) ? record.kept : undefined;
}

async function decideInParts(data: Rows, wanted: Wanted, kept: Kept, workers: Workers): Promise<Decisions> {
  const { values, rows, columns } = data;
  const partCount = workers.size * Math.ceil(values.length / PART_VALUES / workers.size);
  const step = Math.ceil(rows / partCount);
  const all: Record<string, Int32Array | Float64Array> = {};
  let done = 0;
  const parts = new InOrder<Decisions>(workers, (part) => {
    for (const [name, results] of Object.entries(part) as [string, Float64Array | undefined][]) {
      if (!results) continue;
      const width = results.length / part.chosen.length;
      all[name] ??= name === "chosen" ? new Int32Array(rows) : new Float64Array(rows * width);
      all[name].set(results, done * width);
    }
    done += part.chosen.length;
  });
  for (let first = 0; first < rows; first += step) {
    const copy = new Float64Array(values.subarray(first * columns, (first + step) * columns));
    const part = { values: copy, rows: copy.length / columns, columns };
    await parts.add(workers.run("decide", { part, wanted }, { kept, transfer: [copy.buffer] }));
  }
  await parts.finish();
  return all as unknown as Decisions;
}

/**
 * The same as `model.decide(x, wanted)`, to the last bit. Large jobs are split over the threads, except those that
 * need a plugin's own code: its scorer, its probabilities or its typicality.
 */
export async function decideRows<L extends Label>(
  model: ClassifierModel<L>,
  x: PredictInput,
  wanted: Wanted = {},
  workers?: Workers,
): Promise<Decisions> {
  const needsTypicality = wanted.typicality || wanted.reject !== undefined;
  if (!workers || needsTypicality) return model.decide(x, wanted);
  const data = alignRows(x, model.features, model.usedFeatures);
  const kept = data.rows > 0 && operationsToSend(model, data, workers.size);
  if (!kept) return model.decide(data, wanted);
  try {
    return await decideInParts(data, wanted, kept, workers);
  } catch (error) {
    // A thread knows a bad row only by its place in a part, so the refusal is made again here.
    if (isFisherkitError(error)) return model.decide(data, wanted);
    throw error;
  }
}
