import { type ClassifierModel, type Label, totalCovariance, totalMean, type Vector } from "@fisherkit/core";
import { dot, subtract, tabulate } from "@fisherkit/core/toolkit";
import { projectRows, type Range, rangeOf, spanOf } from "./cloud.ts";
import { composeSteps, regressionBasis } from "./plane.ts";
import { choosesAxes } from "./plane-scene.ts";
import { type Subject, sampleNote } from "./subject.ts";

/** Each class's distribution along one axis. */
export interface AxisScene {
  readonly label: string;
  readonly classes: readonly Label[];
  readonly range: Range;
  /** Classes × equal bins. */
  readonly counts: readonly Vector[];
  readonly means: Vector;
  /** Where the answer changes. */
  readonly cuts: Vector;
  /** The answer below the first cut, and past each. */
  readonly answers: readonly number[];
  /** Each row's place on the axis, and its class. */
  readonly values: Float64Array;
  readonly labels: Int32Array;
  /** Whether the model also uses other axes, which are held at their means. */
  readonly isSlice: boolean;
  readonly sampleNote: string;
}

export function histograms(
  values: Vector,
  labels: ArrayLike<number>,
  classes: number,
  range: Range,
): number[][] {
  const bins = Math.max(12, Math.min(50, Math.round(2.5 * Math.sqrt(values.length))));
  const counts = tabulate(classes, () => new Array<number>(bins).fill(0));
  for (const [i, value] of values.entries()) {
    counts[labels[i]][
      Math.max(0, Math.min(bins - 1, Math.floor(((value - range[0]) / spanOf(range)) * bins)))
    ]++;
  }
  return counts;
}

function cutsAlong(model: ClassifierModel, rowAt: (value: number) => Vector, range: Range): number[] {
  const steps = tabulate(201, (i) => range[0] + (spanOf(range) * i) / 200);
  const { chosen } = model.decide(steps.map(rowAt));
  return steps.slice(1).flatMap((end, i) => {
    if (chosen[i] === chosen[i + 1]) return [];
    let [low, high] = [steps[i], end];
    for (let halving = 0; halving < 24; halving++) {
      const middle = (low + high) / 2;
      if (model.decide([rowAt(middle)]).chosen[0] === chosen[i]) low = middle;
      else high = middle;
    }
    return (low + high) / 2;
  });
}

/** Along the model's first projected axis, or the only feature. Other models have no axis to show. */
export function axisScene(subject: Subject, model: ClassifierModel): AxisScene | undefined {
  const { moments, rows } = subject;
  const isProjected = choosesAxes(model);
  if (!isProjected && moments.features.length > 1) return undefined;
  const map = isProjected
    ? composeSteps(model.steps.slice(0, -1))
    : { centre: [0], axes: [[1]], constant: [0] };
  const along = (row: Vector): number => dot(subtract(row, map.centre), map.axes[0]) + map.constant[0];
  const values = projectRows(rows, { centre: map.centre, axes: [map.axes[0]] }).map(
    ([value]) => value + map.constant[0],
  );
  const range = rangeOf(values);
  const mean = totalMean(moments);
  const [direction] = regressionBasis([map.axes[0]], totalCovariance(moments));
  const rowAt = (value: number): Vector =>
    mean.map((entry, j) => entry + (value - along(mean)) * direction[j]);
  const cuts = cutsAlong(model, rowAt, range);
  const labels = rows.labels as Int32Array;
  return {
    label: isProjected ? "axis1" : moments.features[0],
    classes: moments.classes,
    range,
    counts: histograms(values, labels, moments.classes.length, range),
    means: moments.means.map(along),
    cuts,
    answers: [
      ...model.decide([range[0], ...cuts].map((start, i) => rowAt((start + (cuts[i] ?? range[1])) / 2)))
        .chosen,
    ],
    values: Float64Array.from(values),
    labels,
    isSlice: map.axes.length > 1,
    sampleNote: sampleNote(subject, rows.rows),
  };
}
