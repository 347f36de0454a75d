import { alignRows } from "../data/columns.ts";
import { type DataInput, type Dataset, dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import type { RowsInput } from "../data/rows.ts";
import { fail } from "../errors.ts";
import { unflatten } from "../linear/matrix.ts";
import { type Message, message, setting, show } from "../messages/message.ts";
import type { Decide } from "../operations/types.ts";
import type { ClassifierDefinition } from "../plugin/contract.ts";
import type { FittedStep } from "../plugin/step.ts";
import { refuseUnknownKeys } from "../records.ts";
import { shares, softmax } from "../scoring/scores.ts";
import { type Cost, costMatrix, refuseCosts } from "./costs.ts";
import type { Decisions, Wanted } from "./decisions.ts";
import { assembleModel, lazy, type ModelBase, type ModelState } from "./model.ts";
import { deciderOf, programOf, typicalityOf } from "./predict.ts";
import type { Preparation } from "./preparation.ts";

export type PredictInput = RowsInput | Dataset;

/** What only some methods have. */
interface Offers {
  /** Rows × classes. */
  probabilities(x: PredictInput): number[][];
  /** The chance that a new row of the chosen class lies at least as far out. */
  typicality(x: PredictInput): number[];
}

export type Offer = keyof Offers;

interface Classifier<L extends Label, P> extends ModelBase<L, P>, Partial<Offers> {
  readonly kind: "classifier";
  readonly costs?: readonly Cost[];
  /** A label for each row. A tie goes to the first class. */
  predict(x: PredictInput): L[];
  predict(x: PredictInput, settings: { readonly reject?: number }): (L | null)[];
  /** Rows × classes; the greatest wins. They are not probabilities. */
  scores(x: PredictInput): number[][];
  /** The share of these rows that get their own label. */
  accuracy(data: DataInput<L> | Dataset<L>): number;
  decide(x: PredictInput, wanted?: Wanted): Decisions;
  /** Why `typicality` and `reject` are refused, if they are. */
  whyNoTypicality(): Message | undefined;
}

/** `O` is what the method is known to offer. The rest may be undefined. */
export type ClassifierModel<L extends Label = Label, P = unknown, O extends Offer = never> = Pick<Offers, O> &
  Classifier<L, P>;

function decideOperation({ steps, costs, classes, absent }: ModelState): Decide {
  const { id, probabilities } = steps[steps.length - 1].plugin as ClassifierDefinition;
  const matrix = costs && costs.length !== 0 ? costMatrix(costs, classes, absent) : undefined;
  if (!probabilities) return matrix ? refuseCosts(id) : { kind: "decide" };
  const form = probabilities === softmax ? "softmax" : probabilities === shares ? "shares" : "own";
  return { kind: "decide", probabilities: form, costs: matrix };
}

/** The costs between the classes that had rows. */
function keptCosts({ costs = [], classes }: ModelState): Cost[] {
  const names = classes.map(String);
  return costs
    .filter(({ truth, predicted }) => names.includes(`${truth}`) && names.includes(`${predicted}`))
    .map(({ truth, predicted, cost }) => ({ truth, predicted, cost }));
}

/** `preparation` is that of the steps before the classifier. */
export function classifierModel<L extends Label, P>(
  state: ModelState<L>,
  { usedFeatures, transforms }: Preparation = { usedFeatures: [...state.features], transforms: [] },
): ClassifierModel<L, P> {
  const features = [...state.features];
  const classes = [...state.classes];
  const step = state.steps.at(-1) as FittedStep;
  const plugin = step.plugin as ClassifierDefinition;
  const decision = decideOperation(state);
  const rule = { classes: classes.length, costs: decision.costs, probabilities: plugin.probabilities };
  const decideRows = deciderOf(programOf(transforms, step), rule);
  const typicalityOrReason = lazy(() => {
    const found =
      plugin.typicality?.(step.parameters, step.options) ??
      message("core.no-typicality", "{method} has no typicality to reject rows by.", { method: plugin.id });
    return typeof found === "function" ? typicalityOf(found, transforms) : found;
  });

  function whyNoTypicality(): Message | undefined {
    const found = typicalityOrReason();
    return typeof found === "function" ? undefined : found;
  }

  function decide(x: PredictInput, wanted: Wanted = {}): Decisions {
    refuseUnknownKeys(
      wanted,
      ["reject", "scores", "probabilities", "typicality", "decisionValues"],
      "decide",
    );
    const { reject } = wanted;
    if (reject !== undefined && !(reject >= 0 && reject <= 1)) {
      fail(
        "BAD_OPTION",
        message("core.bad-reject", "{reject} must be from 0 to 1, not {value}.", {
          reject: setting("reject"),
          value: show(reject),
        }),
      );
    }
    const why = reject !== undefined && whyNoTypicality();
    if (why) fail(plugin.typicality ? "UNSUITABLE_DATA" : "BAD_OPTION", why);
    const data = alignRows(x, features, usedFeatures);
    const decisions = decideRows(data, wanted);
    const measure = (wanted.typicality || reject !== undefined) && typicalityOrReason();
    if (typeof measure !== "function") return decisions;
    const typicality = measure(data, decisions.chosen, classes.length);
    const chosen = decisions.chosen.map((k, i) => (typicality[i] < (reject ?? 0) ? -1 : k));
    return { ...decisions, chosen, typicality };
  }

  function predict(x: PredictInput, settings: Wanted = {}): L[] {
    refuseUnknownKeys(settings, ["reject"], "predict");
    const { chosen } = decide(x, settings);
    const labels = new Array(chosen.length);
    for (let i = 0; i < chosen.length; i++) labels[i] = chosen[i] < 0 ? null : classes[chosen[i]];
    return labels;
  }

  function accuracy(input: DataInput<L> | Dataset<L>): number {
    const data = dataset(input);
    const { labels } = data;
    if (!labels?.length)
      fail("BAD_LABELS", message("core.accuracy-without-labels", "accuracy needs rows with labels."));
    const stranger = data.classes.find((label) => !classes.includes(label));
    if (stranger !== undefined) {
      fail(
        "BAD_LABELS",
        message("core.unknown-label", "The label {label} is not one of this model's classes.", {
          label: show(stranger),
        }),
      );
    }
    let right = 0;
    let all = 0;
    for (const [i, label] of predict(data).entries()) {
      const weight = data.weights?.[i] ?? 1;
      all += weight;
      if (label === data.classes[labels[i]]) right += weight;
    }
    return right / all;
  }

  const table = (name: "scores" | "probabilities") => (x: PredictInput) =>
    unflatten(decide(x, { [name]: true })[name] ?? [], classes.length);
  return assembleModel(
    { ...state, costs: decision.costs && keptCosts(state) },
    {
      kind: "classifier" as const,
      usedFeatures,
      decide,
      predict,
      accuracy,
      scores: table("scores"),
      whyNoTypicality,
      ...(plugin.probabilities && { probabilities: table("probabilities") }),
      ...(plugin.typicality && {
        typicality: (x: PredictInput) => [...(decide(x, { reject: 0 }).typicality ?? [])],
      }),
    },
    [{ ...decision, outputs: ["prediction"] }],
  );
}
