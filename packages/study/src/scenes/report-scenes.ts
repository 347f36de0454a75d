// Everything that a report shows, as plain data: it can be worked out on one thread and drawn on another.
import { type Dataset, type Explanation, explain } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { type Comparison, isScored, type LearningCurve, type Result } from "@fisherkit/evaluate";
import { type AxisScene, axisScene } from "./axis-scene.ts";
import { ownPlane, suitablePlanes } from "./choose-plane.ts";
import { dataScene, type FeatureScene, featureScenes } from "./feature-scenes.ts";
import { type Entry, type Fitted, fittedOf, type MethodName } from "./methods.ts";
import { type Locator, type MistakeGroup, mistakeGroups } from "./mistakes.ts";
import { inputsOf } from "./model-axes.ts";
import { mistakenPictures, type PicturesScene } from "./pictures.ts";
import type { Plane } from "./plane.ts";
import { type PlaneScene, planeScene } from "./plane-scene.ts";
import { type StagesScene, stagesScene } from "./stages-scene.ts";
import { type Subject, unlessRefused } from "./subject.ts";

export interface ReportRequest {
  readonly subject: Subject;
  readonly comparison: Comparison;
  /** In the order of the comparison's results. */
  readonly entries: readonly Entry[];
  /** As `choosePlane` takes it. */
  readonly plane?: readonly string[];
  /** The rows that the mistakes are numbered among, where they are held. */
  readonly tested?: Dataset;
  readonly locate?: Locator;
  readonly learningCurve?: LearningCurve;
}

export interface MethodScenes extends MethodName {
  readonly explanation?: Explanation;
  /** Its decision regions: in its own plane if it has two axes, and otherwise in the main one. */
  readonly regions?: PlaneScene;
  readonly axis?: AxisScene;
  readonly stages?: StagesScene;
  readonly features?: readonly FeatureScene[];
  readonly mistakes?: readonly MistakeGroup[];
  readonly mistakenPictures?: PicturesScene;
}

export interface ReportScenes {
  readonly comparison: Comparison;
  readonly learningCurve?: LearningCurve;
  readonly data?: FeatureScene;
  /** The best methods' boundaries. The first plane is the main one. */
  readonly planes: readonly PlaneScene[];
  /** A plane at equal aspect, for arrows. */
  readonly directions?: PlaneScene;
  readonly methods: readonly MethodScenes[];
}

/** With more classes there are more lines, so fewer methods can share a picture. The best stay. */
function overlaidMethods(fitted: readonly Fitted[], { classes, results }: Comparison): readonly Fitted[] {
  const most = classes.length === 2 ? 8 : classes.length <= 4 ? 4 : classes.length <= 12 ? 2 : 1;
  if (fitted.length <= most) return fitted;
  const scored = fitted.flatMap((method) => {
    const result = results[method.style];
    return isScored(result) ? { method, errors: result.errors, confusion: String(result.confusion) } : [];
  });
  // Methods that make the same mistakes mostly have the same lines, so one stands for them all.
  const distinct = scored.filter(
    ({ confusion }, place) => scored.findIndex((other) => other.confusion === confusion) === place,
  );
  const kept = distinct.sort((a, b) => a.errors - b.errors).slice(0, most);
  return kept.map(({ method }) => method).sort((a, b) => a.style - b.style);
}

function overlay(
  subject: Subject,
  plane: Plane,
  fitted: readonly Fitted[],
  comparison: Comparison,
): PlaneScene {
  const drawn = overlaidMethods(fitted, comparison);
  const scene = planeScene(subject, plane, drawn, { tinted: [] });
  if (drawn.length === fitted.length) return scene;
  return {
    ...scene,
    notes: [
      t("scenes.best-methods", "Only the best of the methods that differ are drawn."),
      ...(scene.notes ?? []),
    ],
  };
}

function modelScenes(
  { subject, entries, plane: asked }: ReportRequest,
  fitted: Fitted,
  main?: Plane,
): Partial<MethodScenes> {
  const { model } = fitted;
  const isFree = !asked && subject.moments.features.length > 2;
  const plane = (isFree && unlessRefused(() => ownPlane(subject, model))) || main;
  return {
    explanation: entries[fitted.style].explanation ?? explain(model, subject.moments),
    regions: plane && planeScene(subject, plane, [fitted]),
    axis: unlessRefused(() => axisScene(subject, model)),
    stages: unlessRefused(() => stagesScene(subject, model)),
    features: featureScenes(subject, model),
  };
}

function resultScenes(
  { subject, comparison, tested, locate }: ReportRequest,
  result: Result,
): Partial<MethodScenes> {
  if (!isScored(result)) return {};
  return {
    mistakes: locate && mistakeGroups(result, locate),
    mistakenPictures:
      tested && mistakenPictures(subject, result, tested, { classes: comparison.classes, locate }),
  };
}

export function reportScenes(request: ReportRequest): ReportScenes {
  const { subject, comparison, entries, learningCurve, plane: asked } = request;
  const fitted = fittedOf(entries);
  const model = asked && fitted.find(({ model }) => inputsOf(model).names.length === 2)?.model;
  const planes = [...suitablePlanes(subject, { asked, model })];
  // Angles mean most among the features' own units.
  const flat = planes.find(({ isPair }) => isPair) ?? planes.at(-1);
  return {
    comparison,
    learningCurve,
    data: dataScene(subject),
    planes: planes.map((plane) => overlay(subject, plane, fitted, comparison)),
    directions: flat && planeScene(subject, flat, fitted, { equal: true, finest: 0 }),
    methods: entries.map(({ title, spec }, m) => {
      const own = fitted.find(({ style }) => style === m);
      return {
        title,
        spec,
        ...(own && modelScenes(request, own, planes[0])),
        ...resultScenes(request, comparison.results[m]),
      };
    }),
  };
}
