import { type Dataset, fail, seededRandom } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import type { GroupCounts, RowCounts } from "../rows/counts.ts";
import { foldsOfGroups, holdoutOfGroups } from "./by-groups.ts";
import { drawFromQuotas, foldQuotas, holdoutQuotas } from "./by-rows.ts";
import { type SplitPlan, seedOf } from "./plan.ts";

export type FoldPlan = Exclude<SplitPlan, { kind: "resubstitute" }>;

/** Gives each row its fold. It takes the batches of one reading, in their order. */
export type AssignFolds = (batch: Dataset) => Int32Array;

export interface Split {
  readonly folds: number;
  /** How many of the folds are tested. A holdout tests the first of two. */
  readonly tested: number;
  /** Starts again from the first row, and gives the same folds each time. */
  start(): AssignFolds;
}

export function refuseChangedData(): never {
  return fail("BAD_FILE", message("evaluate.data-changed", "The data changed between two readings."));
}

function refuseUncountedGroups(): never {
  return fail(
    "BAD_OPTION",
    message(
      "evaluate.uncounted-groups",
      "The rows have groups, which moments do not count. Use countBatches.",
    ),
  );
}

function randomFor(plan: FoldPlan, repeat: number): () => number {
  const seeds = seededRandom(seedOf(plan));
  for (let skipped = 0; skipped < repeat; skipped++) seeds();
  return seededRandom(Math.floor(seeds() * 2 ** 32));
}

function foldCounts(plan: FoldPlan, units: number): Pick<Split, "folds" | "tested"> {
  if (plan.kind === "holdout") return { folds: 2, tested: 1 };
  const folds = plan.kind === "k-fold" ? plan.folds : units;
  return { folds, tested: folds };
}

function splitRows({ counts }: RowCounts, plan: FoldPlan, repeat: number): Split {
  const rows = sum(counts);
  const size = foldCounts(plan, rows);
  if (plan.kind === "leave-one-out") {
    const start = (): AssignFolds => {
      let next = 0;
      return (batch) => new Int32Array(batch.rows).map(() => (next < rows ? next++ : refuseChangedData()));
    };
    return { ...size, start };
  }
  if (plan.kind === "k-fold" && plan.folds > rows) {
    fail(
      "BAD_OPTION",
      message("evaluate.folds-past-rows", "{folds} folds are more than the {rows} rows.", {
        folds: plan.folds,
        rows,
      }),
    );
  }
  const quotas = plan.kind === "holdout" ? holdoutQuotas(counts, plan.share) : foldQuotas(counts, plan.folds);
  if (plan.kind === "holdout" && quotas.every(([held]) => held === 0)) {
    fail(
      "BAD_OPTION",
      message("evaluate.empty-holdout", "Holding out {share} of {rows} rows leaves none to test.", {
        share: plan.share,
        rows,
      }),
    );
  }
  const start = (): AssignFolds => {
    const draw = drawFromQuotas(quotas, randomFor(plan, repeat));
    return ({ labels }) => {
      const folds = (labels as Int32Array).map(draw);
      return folds.includes(-1) ? refuseChangedData() : folds;
    };
  };
  return { ...size, start };
}

function splitGroups({ counts }: RowCounts, groups: GroupCounts, plan: FoldPlan, repeat: number): Split {
  if (groups.size < 2) {
    fail(
      "UNSUITABLE_DATA",
      message("evaluate.one-group", "All the rows are in one group, so they cannot be split."),
    );
  }
  const size = foldCounts(plan, groups.size);
  if (size.folds > groups.size) {
    fail(
      "BAD_OPTION",
      message(
        "evaluate.folds-past-groups",
        "{folds} folds are more than the {groups} groups. Use at most {groups} folds, or leave one group out at a time.",
        { folds: size.folds, groups: groups.size },
      ),
    );
  }
  let assigned: Map<number, number>;
  if (plan.kind === "holdout") assigned = holdoutOfGroups(groups, plan.share, randomFor(plan, repeat));
  else if (plan.kind === "k-fold")
    assigned = foldsOfGroups(groups, counts, plan.folds, randomFor(plan, repeat));
  else assigned = new Map(Array.from(groups.keys(), (code, fold) => [code, fold]));
  const assignFolds: AssignFolds = (batch) =>
    batch.groups?.map((code) => assigned.get(code) ?? refuseChangedData()) ?? refuseChangedData();
  return { ...size, start: () => assignFolds };
}

/** One repeat's split of the counted rows, by groups if they have any. */
export function splitOf(counts: RowCounts, plan: FoldPlan, repeat = 0): Split {
  if (counts.groups) return splitGroups(counts, counts.groups, plan, repeat);
  const split = splitRows(counts, plan, repeat);
  const start = (): AssignFolds => {
    const assignFolds = split.start();
    return (batch) => (batch.groups ? refuseUncountedGroups() : assignFolds(batch));
  };
  return { ...split, start };
}

/** The rows whose fold passes the test, in their order. */
export function rowsWhere(folds: Int32Array, test: (fold: number) => boolean): Int32Array {
  const rows = new Int32Array(folds.length);
  let count = 0;
  for (let row = 0; row < folds.length; row++) if (test(folds[row])) rows[count++] = row;
  return rows.subarray(0, count);
}
