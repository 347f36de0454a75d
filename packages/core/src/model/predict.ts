// Runs a classifier's operations on blocks of rows.
import { type Block, type BlockFunction, forEachBlock, type Rows } from "../data/rows.ts";
import { fail } from "../errors.ts";
import { type Message, message } from "../messages/message.ts";
import {
  chain,
  type RunnableTransform,
  type ScoringRunner,
  type TransformRunner,
} from "../operations/runner.ts";
import type { Decide, Scoring, Transform } from "../operations/types.ts";
import type { ClassifierDefinition, Typicality } from "../plugin/contract.ts";
import { outputsOf, runnerOf } from "../plugin/fitted-step.ts";
import type { FittedStep } from "../plugin/step.ts";
import { negativeRisks } from "./costs.ts";
import { lazy } from "./model.ts";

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

export interface Predictor {
  /** `data` has the used features, in order. */
  decide(data: Rows, wanted: Wanted): Decisions;
  /** Why the model has no typicality, if it has none. */
  whyNoTypicality(): Message | undefined;
}

function refuseRow(row: number): never {
  return fail(
    "OUT_OF_RANGE",
    message("core.no-finite-score", "Row {row} has no finite score: a value is too large for this model.", {
      row,
    }),
  );
}

function chooseGreatest(values: Float64Array, count: number, chosen: Int32Array, firstRow: number): void {
  for (let i = 0, at = 0; i < chosen.length; i++, at += count) {
    let best = 0;
    for (let k = 0; k < count; k++) {
      if (!Number.isFinite(values[at + k])) refuseRow(firstRow + i + 1);
      if (values[at + k] > values[at + best]) best = k;
    }
    chosen[i] = best;
  }
}

function scorerOf({ plugin, operations, parameters, options }: FittedStep): BlockFunction {
  const last = operations[operations.length - 1];
  const own = last.kind === "scorer" && (plugin as ClassifierDefinition).scorer?.(parameters, options);
  if (own) return own;
  const prepare = chain(
    (operations.slice(0, -1) as Transform[]).map((operation) => ({
      operation,
      runner: runnerOf(plugin, operation.kind) as TransformRunner,
    })),
  );
  const score = (runnerOf(plugin, last.kind) as ScoringRunner).scorer(last as Scoring);
  return (block) => score(prepare(block));
}

/** `transforms` are those of the steps before the classifier's `step`. */
export function predictorOf(
  transforms: readonly RunnableTransform[],
  step: FittedStep,
  { costs }: Decide,
): Predictor {
  const plugin = step.plugin as ClassifierDefinition;
  const method = plugin.id;
  const count = outputsOf(step).length;
  const prepare = lazy(() => chain(transforms));
  const scorer = lazy(() => scorerOf(step));
  const typicalityOrReason = lazy(
    (): Typicality | Message =>
      plugin.typicality?.(step.parameters, step.options) ??
      message("core.no-typicality", "{method} has no typicality to reject rows by.", { method }),
  );

  function whyNoTypicality(): Message | undefined {
    const found = typicalityOrReason();
    return typeof found === "function" ? undefined : found;
  }

  function decideBlock(given: Block, first: number, all: Decisions): void {
    const block = prepare()(given);
    const { rows } = block;
    const scores = scorer()(block);
    if (scores?.length !== rows * count) {
      fail(
        "BAD_PLUGIN",
        message("core.bad-scores", "{method} must give one score for each row and class.", { method }),
      );
    }
    const chosen = all.chosen.subarray(first, first + rows);
    // The scores must be finite also where costs make the decision.
    chooseGreatest(scores, count, chosen, first);
    const probabilities =
      (costs || all.probabilities) && plugin.probabilities?.({ values: scores, rows, columns: count });
    const decisionValues = costs && probabilities ? negativeRisks(probabilities, costs) : scores;
    if (costs) chooseGreatest(decisionValues, count, chosen, first);
    all.scores?.set(scores, first * count);
    all.decisionValues?.set(decisionValues, first * count);
    all.probabilities?.set(probabilities ?? [], first * count);
    all.typicality?.set((typicalityOrReason() as Typicality)(block, chosen), first);
  }

  function decide(data: Rows, { reject, ...wanted }: Wanted): Decisions {
    const room = (isWanted: unknown, width = count): Float64Array | undefined =>
      isWanted ? new Float64Array(data.rows * width) : undefined;
    const all = {
      chosen: new Int32Array(data.rows),
      scores: room(wanted.scores),
      decisionValues: room(wanted.decisionValues),
      probabilities: room(wanted.probabilities && plugin.probabilities),
      typicality: room((wanted.typicality || reject !== undefined) && !whyNoTypicality(), 1),
    };
    forEachBlock(
      data,
      count,
      (block, first) => decideBlock(block, first, all),
      transforms[0]?.operation.kind === "fill",
    );
    for (const values of [all.probabilities, all.typicality]) {
      if (values?.includes(Number.NaN))
        refuseRow(Math.floor((values.findIndex(Number.isNaN) * data.rows) / values.length) + 1);
    }
    if (reject)
      for (const [i, typicality] of all.typicality?.entries() ?? [])
        if (typicality < reject) all.chosen[i] = -1;
    return all;
  }

  return { decide, whyNoTypicality };
}
