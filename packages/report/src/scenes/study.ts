// Everything that a report shows, as plain data: it can be worked out on one thread and drawn on another.
import { type ClassifierModel, type Explanation, explain } from "@fisherkit/core";
import type { Comparison } from "@fisherkit/evaluate";
import { distinctTitles, type MethodName } from "@fisherkit/study/scenes";
import { type AxisScene, axisScene } from "./axis-scene.ts";
import { type MatrixScene, matrixScene, tellingFeatures } from "./matrix-scene.ts";
import { type Plane, type PlaneChoice, pairPlane, projectedPlane } from "./plane.ts";
import { type Fitted, type PlaneScene, planeScene } from "./plane-scene.ts";
import { type StagesScene, stagesScene } from "./stages-scene.ts";
import { type Subject, unlessRefused } from "./subject.ts";

export interface Entry extends MethodName {
  /** Fitted to all the rows. Absent if the method refused them. */
  readonly model?: ClassifierModel;
}

export interface MethodStudy extends MethodName {
  readonly explanation?: Explanation;
  readonly axis?: AxisScene;
  readonly stages?: StagesScene;
}

export interface Study {
  readonly comparison: Comparison;
  readonly methods: readonly MethodStudy[];
  /** The first is the main one. */
  readonly planes: readonly PlaneScene[];
  /** The main plane at equal aspect, for arrows. */
  readonly directions?: PlaneScene;
  readonly matrix?: MatrixScene;
}

export function fittedOf(entries: readonly Entry[]): Fitted[] {
  const titles = distinctTitles(entries);
  return entries.flatMap(({ model }, style) => (model ? { title: titles[style], style, model } : []));
}

/** Two features are their own plane. More get the projected planes or, failing those, their best pair. */
export function planesOf(subject: Subject, choices: readonly PlaneChoice[]): Plane[] {
  const { moments } = subject;
  if (moments.features.length < 3) return moments.features.length === 2 ? [pairPlane(moments, 0, 1)] : [];
  const planes = choices.flatMap((choice) => unlessRefused(() => projectedPlane(moments, choice)) ?? []);
  const [first, second] = planes.length > 0 ? [] : tellingFeatures(subject);
  return planes.length > 0 ? planes : [pairPlane(moments, first, second)];
}

export function methodStudy(subject: Subject, { title, spec, model }: Entry): MethodStudy {
  if (!model) return { title, spec };
  return {
    title,
    spec,
    explanation: explain(model, subject.moments),
    axis: unlessRefused(() => axisScene(subject, model)),
    stages: unlessRefused(() => stagesScene(subject, model.steps[0])),
  };
}

export function studyOf(
  subject: Subject,
  comparison: Comparison,
  entries: readonly Entry[],
  planes: readonly Plane[],
): Study {
  const fitted = fittedOf(entries);
  // Angles mean something only among the features' own units.
  const flat = planes.find((plane) => plane.axes === plane.basis);
  return {
    comparison,
    methods: entries.map((entry) => methodStudy(subject, entry)),
    planes: planes.map((plane) => planeScene(subject, plane, fitted)),
    directions:
      planes[0] && planeScene(subject, flat ?? planes[planes.length - 1], fitted, { equal: true, finest: 0 }),
    matrix: subject.moments.features.length > 2 ? matrixScene(subject) : undefined,
  };
}
