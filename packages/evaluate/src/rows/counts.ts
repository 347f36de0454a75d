import { type Dataset, type Described, fail, type Label, type Refusal, type Vector } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { checkValues, sortClasses, sum } from "@fisherkit/core/toolkit";
import { attempt, isRefusal } from "../refusals.ts";
import { labelledRows } from "./labels.ts";

/** Rows by place in `classes`. A class without rows is absent. */
export type ClassCounts = ReadonlyMap<number, number>;

/** By the groups' codes, in the order in which they first appear. */
export type GroupCounts = ReadonlyMap<number, ClassCounts>;

/** What must be known about the rows before they are split. Moments are such counts too. */
export interface RowCounts<L extends Label = Label> extends Described<L> {
  /** The rows in each class. */
  readonly counts: Vector;
  readonly groups?: GroupCounts;
  /** If a value is missing, what a method that cannot fill it answers. */
  readonly missing?: Refusal;
}

export function sizeOf({ counts, features }: RowCounts): { rows: number; features: number; classes: number } {
  return { rows: sum(counts), features: features.length, classes: counts.length };
}

function addTo<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Counts by label, since each batch has classes of its own. */
class RowCounter<L extends Label> {
  readonly #counts = new Map<L, number>();
  readonly #groups = new Map<number, Map<L, number>>();
  #described?: Pick<Described, "features" | "schema">;
  #missing?: Refusal;
  #rows = 0;

  add(batch: Dataset<L>): void {
    const { features, schema, classes, groups, rows } = batch;
    const labels = labelledRows(batch).labels as Int32Array;
    this.#described ??= { features, schema };
    // Checked here, where a message can give the caller's own row number.
    const checked = attempt(() => checkValues(batch, this.#rows));
    if (isRefusal(checked)) {
      checkValues(batch, this.#rows, true);
      this.#missing ??= checked;
    }
    const counts = new Int32Array(classes.length);
    for (let i = 0; i < rows; i++) counts[labels[i]]++;
    for (const [k, label] of classes.entries()) addTo(this.#counts, label, counts[k]);
    for (let i = 0; groups && i < rows; i++) {
      const own = this.#groups.get(groups[i]) ?? new Map<L, number>();
      this.#groups.set(groups[i], own);
      addTo(own, classes[labels[i]], 1);
    }
    this.#rows += rows;
  }

  finish(): RowCounts<L> {
    if (!this.#described || this.#rows === 0)
      fail("BAD_ROWS", message("evaluate.no-training-rows", "There are no rows to learn from."));
    const classes = sortClasses(this.#counts.keys());
    const places = new Map(classes.map((label, k) => [label, k]));
    const groups = new Map<number, ClassCounts>();
    for (const [code, own] of this.#groups)
      groups.set(code, new Map(Array.from(own, ([label, count]) => [places.get(label) as number, count])));
    return {
      ...this.#described,
      classes,
      counts: classes.map((label) => this.#counts.get(label) as number),
      ...(groups.size > 0 && { groups }),
      ...(this.#missing && { missing: this.#missing }),
    };
  }
}

export function countRows<L extends Label>(data: Dataset<L>): RowCounts<L> {
  const counter = new RowCounter<L>();
  counter.add(data);
  return counter.finish();
}

/** Counts the rows of each class and group, in one pass. */
export async function countBatches(batches: AsyncIterable<Dataset>): Promise<RowCounts> {
  const counter = new RowCounter<Label>();
  for await (const batch of batches) counter.add(batch);
  return counter.finish();
}
