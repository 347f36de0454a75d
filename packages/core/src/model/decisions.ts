// From scores to decisions.
import type { Block } from "../data/rows.ts";
import { fail } from "../errors.ts";
import type { Matrix } from "../linear/matrix.ts";
import { message } from "../messages/message.ts";
import { type BlockScores, TIE } from "../operations/runner.ts";
import { negativeRisks } from "./costs.ts";

export interface Wanted {
  /** Answer "none of these" for a row whose typicality is below this. */
  readonly reject?: number;
  readonly scores?: boolean;
  readonly probabilities?: boolean;
  readonly typicality?: boolean;
  /** What the decision is the greatest of: the scores or, with costs, minus each answer's risk. */
  readonly decisionValues?: boolean;
}

/** Flat results, for many rows. Those that were not wanted, or that the model lacks, are absent. */
export interface Decisions {
  /** Each row's place in `classes`, or −1 if it was rejected. */
  readonly chosen: Int32Array;
  readonly scores?: Float64Array;
  readonly probabilities?: Float64Array;
  readonly typicality?: Float64Array;
  readonly decisionValues?: Float64Array;
}

/** The `decide` operation, with the code that it names. */
export interface DecisionRule {
  readonly classes: number;
  readonly costs?: Matrix;
  probabilities?(scores: Block): Float64Array;
}

export function refuseScores(row: number): never {
  return fail(
    "OUT_OF_RANGE",
    message("core.no-finite-score", "Row {row} has no finite score: a value is too large for this model.", {
      row,
    }),
  );
}

export function roomForDecisions(rows: number, rule: DecisionRule, wanted: Wanted): Decisions {
  const room = (isWanted: unknown): Float64Array | undefined =>
    isWanted ? new Float64Array(rows * rule.classes) : undefined;
  return {
    chosen: new Int32Array(rows),
    scores: room(wanted.scores),
    decisionValues: room(wanted.decisionValues),
    probabilities: room(wanted.probabilities && rule.probabilities),
  };
}

function chooseGreatest(
  { scores, tieBreaks }: BlockScores,
  classes: number,
  chosen: Int32Array,
  firstRow: number,
): void {
  for (let start = 0, row = firstRow; start < scores.length; start += classes, row++) {
    let best = start;
    for (let at = start; at < start + classes; at++) {
      if (!Number.isFinite(scores[at])) refuseScores(row + 1);
      const winsTie = tieBreaks && scores[at] === scores[best] && tieBreaks[at] < tieBreaks[best] * (1 - TIE);
      if (scores[at] > scores[best] || winsTie) best = at;
    }
    chosen[row] = best - start;
  }
}

/** Decides the rows from `firstRow` on, and keeps in `all` what it has room for. */
export function recordDecisions(
  all: Decisions,
  firstRow: number,
  scored: BlockScores,
  rule: DecisionRule,
): void {
  const { classes, costs } = rule;
  const { scores, tieBreaks } = scored;
  // The scores must be finite also where costs make the decision.
  chooseGreatest(scored, classes, all.chosen, firstRow);
  const block = { values: scores, rows: scores.length / classes, columns: classes };
  const probabilities = costs || all.probabilities ? rule.probabilities?.(block) : undefined;
  if (probabilities?.includes(Number.NaN)) {
    refuseScores(firstRow + Math.floor(probabilities.findIndex(Number.isNaN) / classes) + 1);
  }
  const decisionValues = costs && probabilities ? negativeRisks(probabilities, costs) : scores;
  if (costs) chooseGreatest({ scores: decisionValues, tieBreaks }, classes, all.chosen, firstRow);
  all.scores?.set(scores, firstRow * classes);
  all.decisionValues?.set(decisionValues, firstRow * classes);
  all.probabilities?.set(probabilities ?? [], firstRow * classes);
}
