// What would take many fits of a method that keeps its rows, from one.
import { alignRows } from "../data/columns.ts";
import { type Dataset, membersOf } from "../data/dataset.ts";
import { blockRows, checkValues, forEachUncheckedBlock } from "../data/rows.ts";
import { tabulate } from "../linear/matrix.ts";
import { SEARCH_BLOCK } from "../operations/kept-rows.ts";
import { voterOf } from "../operations/neighbours.ts";
import { chain, type ScoringRunner } from "../operations/runner.ts";
import type { Neighbours, Scoring } from "../operations/types.ts";
import type { ClassifierDefinition } from "../plugin/contract.ts";
import type { ClassifierLearner } from "../plugin/define-classifier.ts";
import { runnerOf } from "../plugin/fitted-step.ts";
import type { ClassifierModel, PredictInput } from "./classifier-model.ts";
import type { Cost } from "./costs.ts";
import {
  type DecisionRule,
  type Decisions,
  recordDecisions,
  roomForDecisions,
  type Wanted,
} from "./decisions.ts";
import { operationsOf } from "./model.ts";
import { programOf, startsByFilling } from "./predict.ts";
import { preparationOf } from "./preparation.ts";

export interface NestedSettings {
  /** By default, the model's own k. */
  readonly ks?: readonly number[];
  /** How many leading columns of what the search is given count. By default, all. */
  readonly widths?: readonly number[];
}

function ruleOf(model: ClassifierModel): DecisionRule {
  const { classes, steps } = model;
  const operations = operationsOf(model);
  const { probabilities } = steps[steps.length - 1].plugin as ClassifierDefinition;
  const last = operations[operations.length - 1];
  return { classes: classes.length, probabilities, costs: last.kind === "decide" ? last.costs : undefined };
}

/**
 * For a model that scores by `neighbours`: what it would decide with each width and each k, as widths × ks.
 * One search serves every k, and starts from the rows that the width before found.
 */
export function decideNested(
  model: ClassifierModel,
  x: PredictInput,
  settings: NestedSettings,
  wanted: Wanted = {},
): Decisions[][] {
  const { features, usedFeatures, steps } = model;
  const earlier = preparationOf(features, steps.slice(0, -1)).transforms;
  const { transforms, scoring } = programOf(earlier, steps[steps.length - 1]);
  const operation = scoring as Neighbours;
  const { ks = [operation.k], widths = [undefined] } = settings;
  const data = alignRows(x, features, usedFeatures);
  const rule = ruleOf(model);
  const prepare = chain(transforms);
  const all = widths.map(() => ks.map(() => roomForDecisions(data.rows, rule, wanted)));
  const most = Math.max(...ks);
  const size = blockRows(Math.max(data.columns, most, rule.classes * ks.length), SEARCH_BLOCK);
  forEachUncheckedBlock(data, size, (given, first) => {
    checkValues(given, first, startsByFilling(transforms));
    const block = prepare(given);
    const found = new Int32Array(block.rows * most);
    for (const [w, width] of widths.entries()) {
      const votes = voterOf(operation, ks, width)(block, { found, hints: w > 0 ? found : undefined });
      for (const [i, scored] of votes.entries()) recordDecisions(all[w][i], first, scored, rule);
    }
  });
  return all;
}

/** Where each row of a dataset stands among the kept rows, which go class by class. */
function keptPlacesOf(members: readonly Int32Array[], rows: number): Int32Array {
  const places = new Int32Array(rows);
  let place = 0;
  for (const list of members) for (const row of list) places[row] = place++;
  return places;
}

/**
 * Decides each row as a fit without that row would, in one search. There is no result where only new fits can
 * tell: for a method that keeps no rows, one with steps before it, or a class of one row.
 */
export function leaveOneOut(
  learner: ClassifierLearner,
  data: Dataset,
  wanted: Wanted = {},
  costs?: readonly Cost[],
): Decisions | undefined {
  const [{ plugin, options }, ...later] = learner.steps;
  const { withoutRow } = plugin as ClassifierDefinition;
  const members = membersOf(data);
  if (!withoutRow || later.length > 0 || members.some(({ length }) => length < 2)) return undefined;
  const model = learner.fit(data, { costs });
  const scoring = operationsOf(model)[0] as Scoring;
  const score = (runnerOf(plugin, scoring.kind) as ScoringRunner).leftOutScorer?.(scoring);
  if (!score) return undefined;
  const changeFor = withoutRow(data, options);
  const places = keptPlacesOf(members, data.rows);
  const rule = ruleOf(model);
  const all = roomForDecisions(data.rows, rule, wanted);
  let isExact = true;
  forEachUncheckedBlock(
    data,
    blockRows(Math.max(data.columns, rule.classes), SEARCH_BLOCK),
    (block, first) => {
      const changes = tabulate(block.rows, (i) => changeFor(first + i)).filter(
        (change) => change !== undefined,
      );
      isExact &&= changes.length === block.rows;
      if (isExact) recordDecisions(all, first, score(block, places.subarray(first), changes), rule);
    },
  );
  return isExact ? all : undefined;
}
