// Runs a classifier's operations on blocks of rows.
import { blockRows, checkValues, forEachBlock, forEachUncheckedBlock, type Rows } from "../data/rows.ts";
import { fail } from "../errors.ts";
import { message } from "../messages/message.ts";
import {
  chain,
  type RunnableTransform,
  type ScoringRunner,
  type TransformRunner,
} from "../operations/runner.ts";
import type { Scoring, Transform } from "../operations/types.ts";
import type { ClassifierDefinition, Typicality } from "../plugin/contract.ts";
import { outputsOf, runnerOf } from "../plugin/fitted-step.ts";
import type { FittedStep } from "../plugin/step.ts";
import {
  type DecisionRule,
  type Decisions,
  recordDecisions,
  refuseScores,
  roomForDecisions,
  type Wanted,
} from "./decisions.ts";
import { lazy } from "./model.ts";

/** The operations that take rows to scores, with the code that runs them. */
export interface Program {
  readonly transforms: readonly RunnableTransform[];
  readonly scoring: Scoring;
  readonly runner: Pick<ScoringRunner, "scorer" | "chooser" | "blockValues">;
}

/** Fewer rows would not repay the work of fusing the operations. */
const LEAST_FUSED_ROWS = 256;

export function startsByFilling(transforms: readonly RunnableTransform[]): boolean {
  return transforms[0]?.operation.kind === "fill";
}

/** A plugin's own scorer as a runner. */
function ownRunner(step: FittedStep): Program["runner"] {
  const plugin = step.plugin as Required<ClassifierDefinition>;
  const classes = outputsOf(step).length;
  return {
    scorer() {
      const scoresOf = plugin.scorer(step.parameters, step.options);
      return (block) => {
        const scores = scoresOf(block);
        if (scores?.length === block.rows * classes) return { scores };
        return fail(
          "BAD_PLUGIN",
          message("core.bad-scores", "{method} must give one score for each row and class.", {
            method: plugin.id,
          }),
        );
      };
    },
  };
}

/** `earlier` are the transforms of the steps before the classifier's `step`. */
export function programOf(earlier: readonly RunnableTransform[], step: FittedStep): Program {
  const { plugin, operations } = step;
  const last = operations[operations.length - 1];
  const own = (operations.slice(0, -1) as Transform[]).map((operation) => ({
    operation,
    runner: runnerOf(plugin, operation.kind) as TransformRunner,
  }));
  const runner = last.kind === "scorer" ? ownRunner(step) : (runnerOf(plugin, last.kind) as ScoringRunner);
  return { transforms: [...earlier, ...own], scoring: last as Scoring, runner };
}

/** Decides rows that have the used features, in order. Typicality is a pass of its own. */
export function deciderOf(
  { transforms, scoring, runner }: Program,
  rule: DecisionRule,
): (data: Rows, wanted: Wanted) => Decisions {
  const prepare = lazy(() => chain(transforms));
  const scorer = lazy(() => runner.scorer(scoring));
  const chooser = lazy(() => runner.chooser?.(scoring, transforms) ?? (() => false));
  return (data, wanted) => {
    const all = roomForDecisions(data.rows, rule, wanted);
    const needsScores = rule.costs || all.scores || all.decisionValues || all.probabilities;
    const isFused = !needsScores && data.rows >= LEAST_FUSED_ROWS;
    const size = blockRows(Math.max(data.columns, rule.classes), runner.blockValues);
    forEachUncheckedBlock(data, size, (block, first) => {
      if (isFused && chooser()(block, all.chosen.subarray(first, first + block.rows))) return;
      checkValues(block, first, startsByFilling(transforms));
      recordDecisions(all, first, scorer()(prepare()(block)), rule);
    });
    return all;
  };
}

/** How typical each row is of its chosen class. `earlier` are the transforms before the classifier's step. */
export function typicalityOf(
  typicality: Typicality,
  earlier: readonly RunnableTransform[],
): (data: Rows, chosen: Int32Array, classes: number) => Float64Array {
  const prepare = chain(earlier);
  return (data, chosen, classes) => {
    const values = new Float64Array(data.rows);
    forEachBlock(
      data,
      classes,
      (block, first) =>
        values.set(typicality(prepare(block), chosen.subarray(first, first + block.rows)), first),
      startsByFilling(earlier),
    );
    return values.includes(Number.NaN) ? refuseScores(values.findIndex(Number.isNaN) + 1) : values;
  };
}
