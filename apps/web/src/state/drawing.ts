import { type Gaussian, gaussianMoments, sampleGaussians } from "@fisherkit/core";
import { compareLabels, rowAt } from "@fisherkit/core/toolkit";
import type { Frame } from "@fisherkit/report";
import type { Drawing, TrueClass } from "./settings.ts";

export const BLANK: Drawing = {
  kind: "drawn",
  features: ["x", "y"],
  classes: ["A", "B"],
  points: [],
  frame: { x: [-8, 8], y: [-6, 6] },
};

export function gaussiansOf({ classes, truth = [] }: Pick<Drawing, "classes" | "truth">): Gaussian<string>[] {
  return truth.map((gaussian, k) => ({ ...gaussian, label: classes[k] }));
}

/** Points drawn from known Gaussians. Throws if a covariance is impossible. */
export function sampled(
  base: Pick<Drawing, "features" | "classes">,
  truth: TrueClass[],
  seed: number,
): Drawing {
  const { features, classes } = base;
  const data = sampleGaussians(gaussianMoments(gaussiansOf({ classes, truth })), { seed });
  const points = Array.from(data.labels ?? [], (k, i): Drawing["points"][number] => {
    const [x, y] = rowAt(data, i).map((value) => Number(value.toPrecision(6)));
    return [x, y, classes.indexOf(data.classes[k])];
  });
  return { kind: "drawn", features, classes, points, truth };
}

/** A place in the frame, with no more digits than a pointer can tell apart. */
export function snapped(frame: Frame, x: number, y: number): [number, number] {
  const snap = (value: number, [low, high]: Frame["x"]): number => {
    const decimals = Math.ceil(3 - Math.log10(high - low));
    const inside = Math.max(low, Math.min(high, value));
    return decimals > 100 ? inside : Number(inside.toFixed(Math.max(0, decimals)));
  };
  return [snap(x, frame.x), snap(y, frame.y)];
}

/** A name that sorts last, so that the other classes keep their colours. */
export function nextClassName(classes: readonly string[]): string {
  const last = classes.toSorted(compareLabels).at(-1) ?? "@";
  const names = [
    ..."ABCDEFGHIJ",
    ...Array.from({ length: 8 }, (_, i) => (i > 0 ? `other ${i + 1}` : "other")),
  ];
  return names.find((name) => compareLabels(name, last) > 0) ?? `${last} 2`;
}
