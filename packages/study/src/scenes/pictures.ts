// Scenes for rows that are pictures.
import {
  type ClassifierModel,
  type Dataset,
  type Described,
  type ProjectionModel,
  totalMean,
  type Vector,
} from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { byOptions, fitSteps, modelOf, rowAt, sum } from "@fisherkit/core/toolkit";
import type { Scored } from "@fisherkit/evaluate";
import { type Range, rangeOf, spanOf } from "./geometry.ts";
import type { Locator } from "./mistakes.ts";
import { inputsOf, preparingSteps } from "./model-axes.ts";
import { type Subject, unlessRefused } from "./subject.ts";

export interface Tile {
  /** Lines of text below it. */
  readonly labels: readonly string[];
  /** From 0 for black to 255 for white, line by line. */
  readonly grey: Uint8ClampedArray;
}

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** Pictures of one size. Those of a group stay side by side. */
export interface PicturesScene extends PictureSize {
  readonly kind: "pictures";
  readonly title: string;
  readonly groups: readonly (readonly Tile[])[];
  readonly notes: readonly string[];
}

const MOST_MEANS = 40;
const MOST_AXES = 15;
const MOST_MISTAKES = 24;
const REBUILT_FROM = [5, 20, 80];

/** Only where the features are all the pixels of a picture. */
export function pictureSizeOf({ schema, features }: Described): PictureSize | undefined {
  const { picture } = (schema ?? {}) as { picture?: PictureSize };
  return picture && picture.width * picture.height === features.length ? picture : undefined;
}

/** A figure draws no picture larger than this, so more pixels would only swell the report. */
const LONGEST_SIDE = 160;

/** How many pixels along each side become one. */
const reductionOf = ({ width, height }: PictureSize): number =>
  Math.ceil(Math.max(width, height) / LONGEST_SIDE);

function reducedSize(size: PictureSize): PictureSize {
  const step = reductionOf(size);
  return { width: Math.ceil(size.width / step), height: Math.ceil(size.height / step) };
}

function tileOf(size: PictureSize, values: Vector, greys: Range, ...labels: string[]): Tile {
  const step = reductionOf(size);
  const { width, height } = reducedSize(size);
  const [sums, counts] = [new Float64Array(width * height), new Int32Array(width * height)];
  for (let at = 0; at < values.length; at++) {
    const pixel = Math.floor(at / size.width / step) * width + Math.floor((at % size.width) / step);
    sums[pixel] += values[at] - greys[0];
    counts[pixel]++;
  }
  const factor = 255 / (spanOf(greys) || 1);
  return {
    labels,
    grey: new Uint8ClampedArray(sums.map((total, pixel) => (factor * total) / counts[pixel])),
  };
}

/** The values that are drawn black and white, which are the same for all rows and means. */
function greysOf({ rows: { values }, moments }: Subject): Range {
  let [black, white] = rangeOf(moments.means[0], 0);
  for (let at = 0; at < values.length; at++) {
    if (values[at] < black) black = values[at];
    if (values[at] > white) white = values[at];
  }
  return [black, white];
}

export function meanPictures(subject: Subject, size: PictureSize): PicturesScene {
  const { classes, means } = subject.moments;
  const greys = greysOf(subject);
  const shown = classes.slice(0, MOST_MEANS);
  return {
    kind: "pictures",
    ...reducedSize(size),
    title: t("scenes.mean-pictures", "The mean picture of each class"),
    groups: shown.map((label, k) => [tileOf(size, means[k], greys, String(label))]),
    notes: firstClassesNotes(shown.length, classes.length),
  };
}

export function firstClassesNotes(shown: number, classes: number): string[] {
  return shown < classes
    ? [
        t("scenes.first-classes", "Only the first {shown} of the {classes} classes are drawn.", {
          shown,
          classes,
        }),
      ]
    : [];
}

export function axisPictures(subject: Subject, model: ClassifierModel, size: PictureSize): PicturesScene {
  const inputs = inputsOf(model);
  const axes = inputs.axes(MOST_AXES).map((axis, i) => {
    const reach = Math.max(...rangeOf(axis, 0).map(Math.abs));
    return tileOf(size, axis, [-reach, reach], inputs.names[i]);
  });
  const mean = tileOf(size, totalMean(subject.moments), greysOf(subject), t("scenes.mean", "mean"));
  return {
    kind: "pictures",
    ...reducedSize(size),
    title: t("scenes.axis-pictures", "The mean and the axes as pictures"),
    groups: [mean, ...axes].map((tile) => [tile]),
    notes: [
      t(
        "scenes.axis-greys",
        "On an axis, light pixels have positive weights and dark ones negative; middle grey is zero.",
      ),
      ...firstAxesNotes(axes.length, inputs.names.length),
    ],
  };
}

export function firstAxesNotes(shown: number, axes: number): string[] {
  return shown < axes
    ? [t("scenes.first-axes", "These are the first {shown} of {axes} axes.", { shown, axes })]
    : [];
}

/** The model's projection, where it can be undone. If it has fewer than the `wanted` axes, it is fitted again with more. */
function invertibleProjection(
  { moments }: Subject,
  model: ClassifierModel,
  wanted: number,
): ProjectionModel | undefined {
  // The subject's rows have nothing left to fill.
  const steps = preparingSteps(model).slice(model.fillsMissing ? 1 : 0);
  const last = steps[steps.length - 1];
  const own = modelOf({ features: model.features, classes: model.classes, steps }) as ProjectionModel;
  if (!own.inverse) return undefined;
  const nested = byOptions(last.plugin.nested, last.options);
  const most = Math.min(wanted, moments.features.length, Math.floor(sum(moments.counts)) - 1);
  const canGrow = nested !== undefined && last.options[nested] !== undefined && own.outputs.length < most;
  const longer = canGrow && { plugin: last.plugin, options: { ...last.options, [nested]: most } };
  const refitted = longer && unlessRefused(() => fitSteps([...steps.slice(0, -1), longer], { moments }));
  return refitted ? (modelOf(refitted) as ProjectionModel) : own;
}

/** The first row, and what is left of it when only the first few axes are kept. */
export function rebuiltPictures(
  subject: Subject,
  model: ClassifierModel,
  size: PictureSize,
): PicturesScene | undefined {
  const projection =
    subject.rows.rows > 0 ? invertibleProjection(subject, model, Math.max(...REBUILT_FROM)) : undefined;
  if (!projection?.inverse) return undefined;
  const row = rowAt(subject.rows, 0);
  const [coordinates] = projection.transform([row]);
  const counts = [...new Set(REBUILT_FROM.map((count) => Math.min(count, coordinates.length)))];
  const rebuilt = projection.inverse(
    counts.map((count) => coordinates.map((value, i) => (i < count ? value : 0))),
  );
  const greys = greysOf(subject);
  const tiles = counts.map((count, i) =>
    tileOf(
      size,
      rebuilt[i],
      greys,
      t("scenes.axis-count", "{count, plural, one {# axis} other {# axes}}", { count }),
    ),
  );
  return {
    kind: "pictures",
    ...reducedSize(size),
    title: t("scenes.rebuilt", "A picture rebuilt from its first axes"),
    groups: [...tiles, tileOf(size, row, greys, t("scenes.original", "original"))].map((tile) => [tile]),
    notes: [
      t(
        "scenes.rebuilt-note",
        "Each is the mean plus that many axes, weighted by the picture's own coordinates.",
      ),
    ],
  };
}

/** Each misclassified picture beside the mean of the class that it was given. */
export function mistakenPictures(
  subject: Subject,
  { mistakes }: Pick<Scored, "mistakes">,
  tested: Dataset,
  { classes, locate }: { readonly classes: Described["classes"]; readonly locate?: Locator },
): PicturesScene | undefined {
  const { moments } = subject;
  const size = pictureSizeOf(moments);
  if (!size || mistakes.length === 0) return undefined;
  const greys = greysOf(subject);
  const groups = mistakes.slice(0, MOST_MISTAKES).map(({ row, truth, predicted }) => {
    const given = moments.means[moments.classes.indexOf(classes[predicted])];
    const origin = locate ? [locate(row).file.split(/[/\\]/).slice(-2).join("/")] : [];
    return [
      tileOf(
        size,
        rowAt(tested, row),
        greys,
        t("scenes.true-class", "is {label}", { label: classes[truth] }),
        ...origin,
      ),
      tileOf(size, given, greys, t("scenes.given-class", "given {label}", { label: classes[predicted] })),
    ];
  });
  const cut = t("scenes.first-mistakes", "These are the first {shown} of {count}.", {
    shown: groups.length,
    count: mistakes.length,
  });
  return {
    kind: "pictures",
    ...reducedSize(size),
    title: t("scenes.mistaken-pictures", "Misclassified pictures"),
    groups,
    notes: [
      t(
        "scenes.mistaken-note",
        "Each stands to the left of the mean picture of the class that it was given.",
      ),
      ...(groups.length < mistakes.length ? [cut] : []),
    ],
  };
}
