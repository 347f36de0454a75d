import { type DataInput, type Dataset, dataset, membersOf } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { checkValues } from "../data/rows.ts";
import { fail, listOf } from "../errors.ts";
import { SMALLEST_SCALE } from "../limits.ts";
import { english } from "../messages/wording.ts";
import { isMoments, type Moments, momentsOf, type Spread } from "../moments/moments.ts";
import { byOptions, type ClassifierDefinition, type ProjectionDefinition } from "./contract.ts";
import type { ResolvedOptions } from "./options.ts";
import { shapeFault } from "./shapes.ts";

export type AnyDefinition =
  | (ClassifierDefinition & { readonly kind: "classifier" })
  | (ProjectionDefinition & { readonly kind: "projection" });

export interface Step {
  readonly plugin: AnyDefinition;
  readonly options: ResolvedOptions;
}

export interface FittedStep<P = unknown> extends Step {
  readonly parameters: P;
  /** What was dropped or shrunk, a sentence each. */
  readonly notes: readonly string[];
}

export type FitInput<L extends Label = Label> = DataInput<L> | Dataset<L> | Moments<L>;

export function spreadOf({ plugin, options }: Step): Spread {
  return plugin.needs === "rows" ? "none" : byOptions(plugin.spread ?? "class", options);
}

export function isSupervised({ plugin, options }: Step): boolean {
  return plugin.kind === "classifier" || byOptions(plugin.supervised ?? true, options);
}

function withoutEmptyClasses<L extends Label>(data: Dataset<L> | Moments<L>): Dataset<L> | Moments<L> {
  const counts = isMoments(data) ? data.counts : membersOf(data).map((members) => members.length);
  if (!counts.some((count) => count > 0)) fail("BAD_ROWS", "There are no rows to learn from.");
  if (!counts.includes(0)) return data;
  const kept = <T>(list: readonly T[]): T[] => list.filter((_, k) => counts[k] > 0);
  const classes = kept(data.classes);
  const absent = data.classes.filter((_, k) => counts[k] === 0);
  if (isMoments(data)) {
    const scatters = data.spread === "pooled" ? data.scatters : kept(data.scatters);
    return { ...data, classes, absent, counts: kept(counts), means: kept(data.means), scatters };
  }
  const places = data.classes.map((label) => classes.indexOf(label));
  return { ...data, classes, absent, labels: data.labels?.map((k) => places[k]) };
}

/** The input in the form that a step needs, checked. `spread` is for moments that must be made. */
export function inputFor<L extends Label>(
  { plugin }: Step,
  input: FitInput<L>,
  spread: Spread,
): Dataset<L> | Moments<L> {
  // Plugins may keep the means, which must not be the caller's own arrays.
  const given = isMoments(input)
    ? { ...input, means: input.means.map((mean) => mean.slice()) }
    : dataset(input);
  if (plugin.needs === "rows") {
    if (isMoments(given) || given.weights) {
      fail("UNSUITABLE_DATA", `${plugin.id} learns from the rows themselves, not from moments or weights.`);
    }
    checkValues(given);
  }
  return withoutEmptyClasses(plugin.needs === "rows" || isMoments(given) ? given : momentsOf(given, spread));
}

function checkScale(data: Dataset | Moments): void {
  const { means } = isMoments(data) ? data : momentsOf(data, "none");
  const tiny = data.features.find(
    (_, j) =>
      means.some((mean) => mean[j] !== 0) && means.every((mean) => Math.abs(mean[j]) < SMALLEST_SCALE),
  );
  if (tiny) fail("OUT_OF_RANGE", `The values of ${tiny} are too small to square. Rescale that feature.`);
}

/** What is wrong with a step's parameters, if anything. */
export function parametersFault(
  { plugin, options, parameters }: FittedStep,
  features: number,
  classes: number,
): string | undefined {
  const own = plugin.kind === "projection" && { centre: ["features"], axes: ["components", "features"] };
  return shapeFault(parameters, { ...own, ...byOptions(plugin.shapes, options) }, { features, classes });
}

export function fitStep(step: Step, data: Dataset | Moments): FittedStep {
  const { id, only = {} } = step.plugin;
  const { features, classes } = data;
  if (isSupervised(step) && classes.length < 2) {
    fail(
      "BAD_LABELS",
      `${id} needs at least two classes, but ${classes.length ? `every row is ${classes[0]}` : "there are no labels"}.`,
    );
  }
  for (const [what, count] of Object.entries(only)) {
    const names = data[what as keyof typeof only];
    if (names.length !== count) {
      const remedy =
        what === "features" ? "Choose among them, or put a projection first" : "Choose among them";
      fail(
        "UNSUITABLE_DATA",
        `The number of ${what} must be ${count} for ${id}, but there are ${listOf(names)}. ${remedy}.`,
      );
    }
  }
  checkScale(data);
  const notes: string[] = [];
  const parameters = step.plugin.fit(data, step.options, (note) => notes.push(english(note)));
  const fitted = { ...step, parameters, notes };
  const fault = parametersFault(fitted, features.length, classes.length);
  return fault ? fail("BAD_PLUGIN", `${id} could not be fitted: ${fault}.`) : fitted;
}
