import { alignRows } from "../data/columns.ts";
import type { Dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { type Block, forEachBlock, type RowsInput } from "../data/rows.ts";
import { fail, show } from "../errors.ts";
import { unflatten } from "../linear/matrix.ts";
import type { ClassifierDefinition } from "../plugin/contract.ts";
import type { FittedStep } from "../plugin/step.ts";
import { type Cost, costMatrix, negativeRisks } from "./costs.ts";
import { assembleModel, lazy, type ModelBase } from "./model.ts";
import type { ModelState } from "./saved.ts";

export type PredictInput = RowsInput | Dataset;

export interface Wanted {
  /** Answer "none of these" for a row whose typicality is below this. */
  readonly reject?: number;
  readonly scores?: boolean;
  readonly probabilities?: boolean;
  readonly typicality?: boolean;
  /** What the decision is the greatest of: the scores or, with costs, minus each answer's risk. */
  readonly merits?: boolean;
}

/** Flat results, for many rows. Those that were not wanted, or that the method lacks, are absent. */
export interface Decisions {
  /** Each row's place in `classes`, or −1 if it was rejected. */
  readonly chosen: Int32Array;
  readonly scores?: Float64Array;
  readonly probabilities?: Float64Array;
  readonly typicality?: Float64Array;
  readonly merits?: Float64Array;
}

export interface ClassifierModel<L extends Label = Label, P = unknown> extends ModelBase<L, P> {
  readonly kind: "classifier";
  readonly costs?: readonly Cost[];
  /** A label for each row. A tie goes to the first class. */
  predict(x: PredictInput): L[];
  predict(x: PredictInput, settings: { readonly reject?: number }): (L | null)[];
  /** Rows × classes; the greatest wins. They are not probabilities. */
  scores(x: PredictInput): number[][];
  /** Rows × classes, only where the method has them. */
  probabilities?(x: PredictInput): number[][];
  /** The chance that a member of the chosen class lies at least as far out, where the method knows it. */
  typicality?(x: PredictInput): number[];
  decide(x: PredictInput, wanted?: Wanted): Decisions;
}

function chooseGreatest(merits: Float64Array, count: number, chosen: Int32Array, firstRow: number): void {
  for (let i = 0, at = 0; i < chosen.length; i++, at += count) {
    let best = 0;
    for (let k = 0; k < count; k++) {
      if (!Number.isFinite(merits[at + k])) {
        fail(
          "OUT_OF_RANGE",
          `Row ${firstRow + i + 1} has no finite score: a value is too large for this model.`,
        );
      }
      if (merits[at + k] > merits[at + best]) best = k;
    }
    chosen[i] = best;
  }
}

/** `prepare` takes a block through the steps before the classifier. */
export function classifierModel<L extends Label, P>(
  state: ModelState<L>,
  prepare: (block: Block) => Block = (block) => block,
): ClassifierModel<L, P> {
  const features = [...state.features];
  const classes = [...state.classes];
  const count = classes.length;
  const step = state.steps.at(-1) as FittedStep;
  const plugin = step.plugin as ClassifierDefinition;
  const costs =
    state.costs && state.costs.length !== 0 ? costMatrix(state.costs, classes, state.absent) : undefined;
  if (costs && !plugin.probabilities)
    fail("BAD_OPTION", `Costs need probabilities, and ${plugin.id} has none.`);
  const scorer = lazy(() => plugin.scorer(step.parameters, step.options));
  const typicalityOf = lazy(() => plugin.typicality?.(step.parameters, step.options));

  function decide(x: PredictInput, { reject, ...wanted }: Wanted = {}): Decisions {
    if (reject !== undefined && !(reject >= 0 && reject <= 1))
      fail("BAD_OPTION", `reject must be from 0 to 1, not ${show(reject)}.`);
    if (reject !== undefined && !plugin.typicality)
      fail("BAD_OPTION", `${plugin.id} has no typicality to reject rows by.`);
    const data = alignRows(x, features);
    const room = (isWanted: unknown, width = count): Float64Array | undefined =>
      isWanted ? new Float64Array(data.rows * width) : undefined;
    const all = {
      chosen: new Int32Array(data.rows),
      scores: room(wanted.scores),
      merits: room(wanted.merits),
      probabilities: room(wanted.probabilities && plugin.probabilities),
      typicality: room((wanted.typicality || reject !== undefined) && plugin.typicality, 1),
    };
    forEachBlock(data, count, (given, first) => {
      const block = prepare(given);
      const { rows } = block;
      const scores = scorer()(block);
      if (scores?.length !== rows * count)
        fail("BAD_PLUGIN", `${plugin.id} must give one score for each row and class.`);
      const probabilities =
        (costs || all.probabilities) && plugin.probabilities?.({ values: scores, rows, columns: count });
      const merits = costs && probabilities ? negativeRisks(probabilities, costs) : scores;
      const chosen = all.chosen.subarray(first, first + rows);
      // The scores must be finite also where costs have the last word.
      for (const values of new Set([scores, merits])) chooseGreatest(values, count, chosen, first);
      all.scores?.set(scores, first * count);
      all.merits?.set(merits, first * count);
      all.probabilities?.set(probabilities ?? [], first * count);
      all.typicality?.set(typicalityOf()?.(block, chosen) ?? [], first);
    });
    if ([all.probabilities, all.typicality].some((values) => values?.includes(Number.NaN))) {
      fail(
        "OUT_OF_RANGE",
        `${plugin.id} has no finite probability for some row: a value is too large for this model.`,
      );
    }
    for (const [i, typicality] of (reject && all.typicality?.entries()) || [])
      if (typicality < (reject as number)) all.chosen[i] = -1;
    return all;
  }

  function predict(x: PredictInput, settings?: Wanted): L[] {
    const { chosen } = decide(x, { reject: settings?.reject });
    const labels = new Array(chosen.length);
    for (let i = 0; i < chosen.length; i++) labels[i] = chosen[i] < 0 ? null : classes[chosen[i]];
    return labels;
  }

  const table = (name: "scores" | "probabilities") => (x: PredictInput) =>
    unflatten(decide(x, { [name]: true })[name] ?? [], count);
  const names = classes.map(String);
  const kept =
    costs &&
    state.costs?.flatMap(({ truth, predicted, cost }) =>
      names.includes(`${truth}`) && names.includes(`${predicted}`) ? { truth, predicted, cost } : [],
    );
  return assembleModel(
    { ...state, costs: kept },
    {
      kind: "classifier" as const,
      decide,
      predict,
      scores: table("scores"),
      ...(plugin.probabilities && { probabilities: table("probabilities") }),
      ...(plugin.typicality && {
        typicality: (x: PredictInput) => [...(decide(x, { typicality: true }).typicality ?? [])],
      }),
    },
  );
}
