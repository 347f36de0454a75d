import { areNames, type Described } from "../data/dataset.ts";
import { compareLabels, isLabel, type Label } from "../data/labels.ts";
import { fail, show } from "../errors.ts";
import type { AffineMap } from "../moments/project.ts";
import { isRecord, type ResolvedOptions, resolveOptions } from "../plugin/options.ts";
import { shapeFault } from "../plugin/shapes.ts";
import { type AnyDefinition, type FittedStep, isSupervised, parametersFault } from "../plugin/step.ts";
import { copyOf } from "./copy.ts";
import type { Cost } from "./costs.ts";

export const MODEL_FORMAT = 1;

/** Everything that a model is made from. */
export interface ModelState<L extends Label = Label> extends Described<L> {
  readonly steps: readonly FittedStep[];
  readonly costs?: readonly Cost[];
}

export interface SavedStep {
  readonly id: string;
  readonly version: number;
  readonly options: ResolvedOptions;
  readonly parameters: unknown;
  readonly notes: readonly string[];
}

export interface SavedModel extends Omit<ModelState, "steps"> {
  readonly fisherkit: "model";
  readonly format: number;
  readonly steps: readonly SavedStep[];
}

export function saveModel({ features, classes, schema, costs, steps }: ModelState): SavedModel {
  const saved = steps.map(({ plugin: { id, version }, ...fitted }) => ({ id, version, ...fitted }));
  return copyOf({
    fisherkit: "model",
    format: MODEL_FORMAT,
    features,
    classes,
    schema,
    costs,
    steps: saved,
  });
}

/** The part that saved models and saved moments share. */
export function readDescription(
  json: unknown,
  kind: string,
  format: number,
  refuse: (why: string) => never,
): Described {
  if (!isRecord(json) || json.fisherkit !== kind) refuse(`it is not a saved fisherkit ${kind} file`);
  const { features, classes, schema } = json;
  if (json.format !== format) refuse(`its format is ${show(json.format)}, and this release reads ${format}`);
  if (!areNames(features) || features.length === 0) refuse("features is not a list of different names");
  const inOrder = (label: Label, k: number, all: Label[]): boolean =>
    isLabel(label) && (!k || compareLabels(all[k - 1], label) < 0);
  if (!Array.isArray(classes) || !classes.every(inOrder)) refuse("classes is not a sorted list of labels");
  if (schema !== undefined && shapeFault(schema, {}, {})) refuse("schema is not an object");
  return copyOf({ features, classes, schema: schema as object });
}

function refuse(why: string): never {
  return fail("BAD_MODEL", `This model cannot be loaded: ${why}.`);
}

/** Checks every shape. Steps are matched with the given plugins only: a file never names code to run. */
export function readSaved(json: unknown, plugins: readonly AnyDefinition[]): ModelState {
  const described = readDescription(json, "model", MODEL_FORMAT, refuse);
  const { steps: saved, costs } = json as SavedModel;
  if (!Array.isArray(saved) || saved.length === 0 || saved.some((step) => !isRecord(step)))
    refuse("it has no list of steps");
  let width = described.features.length;
  const steps = (saved as readonly SavedStep[]).map(({ id, version, options, parameters, notes }, place) => {
    const plugin = plugins.find((candidate) => candidate.id === id);
    if (!plugin) fail("UNKNOWN_METHOD", `This model needs the plugin ${show(id)}, which is not loaded.`);
    if (version !== plugin.version) refuse(`it has version ${show(version)} of ${id}, not ${plugin.version}`);
    if (plugin.kind === "classifier" && place < saved.length - 1) refuse(`${id} is not its last step`);
    if (!Array.isArray(notes) || notes.some((note) => typeof note !== "string"))
      refuse(`the notes of ${id} are not text`);
    const step = {
      plugin,
      options: resolveOptions(id, plugin.options, options ?? null),
      parameters,
      notes: [...notes],
    };
    if (isSupervised(step) && described.classes.length < 2) refuse("it has fewer than two classes");
    const fault = parametersFault(step, width, described.classes.length);
    if (fault) refuse(`in ${id}, ${fault}`);
    width = (parameters as AffineMap).axes?.length;
    return { ...step, parameters: copyOf(parameters) };
  });
  return { ...described, steps, costs };
}
