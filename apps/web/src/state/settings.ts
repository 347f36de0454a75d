// What a link and a reload restore. Both come from outside, so they are checked against this schema.
import * as v from "valibot";

export const MOST_POINTS = 5000;
export const MOST_METHODS = 12;
export const MOST_DRAWN_CLASSES = 10;

const number = v.pipe(v.number(), v.minValue(-1e100), v.maxValue(1e100));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const pair = v.tuple([number, number]);
const range = v.pipe(
  pair,
  v.check(([low, high]) => low < high),
);

const gaussian = v.object({ mean: pair, covariance: v.tuple([pair, pair]), count: whole(2, 1000) });

const drawing = v.pipe(
  v.object({
    kind: v.literal("drawn"),
    features: v.tuple([name, name]),
    classes: v.pipe(v.array(name), v.minLength(2), v.maxLength(MOST_DRAWN_CLASSES)),
    /** x, y and the place in `classes`. */
    points: v.pipe(
      v.array(v.tuple([number, number, whole(0, MOST_DRAWN_CLASSES)])),
      v.maxLength(2 * MOST_POINTS),
    ),
    /** The Gaussian behind each class, where the points were sampled. */
    truth: v.optional(v.array(gaussian)),
    frame: v.optional(v.object({ x: range, y: range })),
  }),
  v.check(
    ({ classes, points, truth }) =>
      points.every(([, , k]) => k < classes.length) && (truth ?? classes).length === classes.length,
  ),
);

const settings = v.object({
  preset: v.optional(name),
  data: v.union([v.object({ kind: v.literal("example"), name }), drawing]),
  specs: v.pipe(v.array(v.pipe(v.string(), v.maxLength(2000))), v.maxLength(MOST_METHODS)),
  selected: whole(0, MOST_METHODS),
  priors: v.union([v.picklist(["counts", "equal"]), v.array(v.tuple([v.string(), number]))]),
  costs: v.array(v.object({ truth: v.string(), predicted: v.string(), cost: number })),
  testing: v.picklist(["k-fold", "holdout", "leave-one-out", "resubstitute", "test"]),
  folds: whole(2, 100),
  repeats: whole(1, 100),
  share: number,
  seed: whole(0, 2 ** 32 - 1),
  /** A projected plane's id, or the places of two features. */
  plane: v.optional(v.union([name, v.tuple([whole(0, 1e5), whole(0, 1e5)])])),
  layers: v.object({
    boundaries: v.boolean(),
    regions: v.boolean(),
    means: v.boolean(),
    ellipses: v.boolean(),
    arrows: v.boolean(),
  }),
  view: v.picklist(["results", "working", "projection", "turn", "stages", "export"]),
});

export type Settings = v.InferOutput<typeof settings>;
export type Drawing = v.InferOutput<typeof drawing>;
export type TrueClass = v.InferOutput<typeof gaussian>;
export type View = Settings["view"];

export function settingsIn(value: unknown): Settings | undefined {
  const result = v.safeParse(settings, value);
  return result.success ? result.output : undefined;
}

export function drawingIn(value: unknown): Drawing | undefined {
  const result = v.safeParse(drawing, value);
  return result.success ? result.output : undefined;
}
