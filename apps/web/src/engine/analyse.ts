import { totalMean } from "@fisherkit/core";
import { dotRows, rowAt, subtract } from "@fisherkit/core/toolkit";
import { type Comparison, isScored } from "@fisherkit/evaluate";
import { describeReading } from "@fisherkit/io";
import { planeChoices } from "@fisherkit/methods";
import {
  axisScene,
  type Fitted,
  frameOf,
  type Plane,
  type PlaneScene,
  pairPlane,
  planeScene,
  projectedPlane,
  type Subject,
  tellingFeatures,
  unlessRefused,
} from "@fisherkit/report";
import type { Drawing, Settings, View } from "../state/settings.ts";
import type { Loaded } from "./data.ts";
import { detailOf } from "./details.ts";
import { savedModelOn } from "./saved-model.ts";
import { sessionOf } from "./session.ts";
import type { Analysis, Answer, Inspection, Job, Progress } from "./types.ts";

/** Nodes along a side of the grid that boundaries are traced on, where points can be dragged. */
const QUICK_GRID = 64;

/** With more classes than this, several methods' lines are a tangle, so only the selected one's are drawn. */
const MOST_OVERLAID_CLASSES = 4;

/** What the last analysis showed, for pointing at rows and typing them in. */
let shown: { subject: Subject; plane?: Plane; fitted: readonly Fitted[] } | undefined;

export function planeOf(
  subject: Subject,
  asked: Settings["plane"],
): { plane?: Plane; id?: Settings["plane"] } {
  const { moments } = subject;
  const width = moments.features.length;
  if (width < 3) return width === 2 ? { plane: pairPlane(moments, 0, 1) } : {};
  if (Array.isArray(asked) && asked[0] !== asked[1] && asked.every((j) => j < width))
    return { plane: pairPlane(moments, ...asked), id: asked };
  for (const choice of planeChoices.toSorted((a, b) => +(b.id === asked) - +(a.id === asked))) {
    const plane = unlessRefused(() => projectedPlane(moments, choice));
    if (plane) return { plane, id: choice.id };
  }
  const [first, second] = tellingFeatures(subject);
  return { plane: pairPlane(moments, first, second), id: [first, second] };
}

/** A drawing that is too bare to fit anything to still shows its points. */
function bareAnalysis({ features, classes, points, frame }: Drawing, view: View): Analysis {
  const scene: PlaneScene = {
    title: features.join(" and "),
    labels: features,
    classes,
    frame: frame ?? frameOf(points.length > 0 ? points : [[0, 0]]),
    dots: points.map(([x, y, k], row) => ({ at: [x, y], k, row })),
    means: [],
    ellipses: [],
    boundaries: [],
    arrows: [],
    centre: [0, 0],
    sliceNote: "",
    sampleNote: "",
  };
  const refusal = "Brush in points of at least two classes.";
  return {
    features,
    classes,
    mean: [0, 0],
    facts: [],
    methods: [],
    testedBy: "",
    refusal,
    scene,
    selected: 0,
    detail: { view },
  };
}

function asDrawing({ data }: Loaded): Drawing {
  const points = Array.from(data.labels ?? [], (k, i): Drawing["points"][number] => [
    data.values[2 * i],
    data.values[2 * i + 1],
    k,
  ]);
  return {
    kind: "drawn",
    features: [data.features[0], data.features[1]],
    classes: data.classes.map(String),
    points,
  };
}

/** Copying every mistake and curve to the page would stall it. It draws only these. */
function slim(comparison: Comparison, { selected, view }: Settings): Comparison {
  const keepsCurves = (m: number): boolean =>
    view === "results" && (m === selected || comparison.classes.length === 2);
  const results = comparison.results.map((result, m) =>
    isScored(result)
      ? { ...result, mistakes: [], curves: keepsCurves(m) ? result.curves : undefined }
      : result,
  );
  return { ...comparison, results };
}

export async function analyse(job: Job, progress: Progress): Promise<Analysis> {
  const { settings, upload, savedModel } = job;
  const drawing = !upload && settings.data.kind === "drawn" ? settings.data : undefined;
  if (drawing && new Set(drawing.points.map(([, , k]) => k)).size < 2) {
    shown = undefined;
    return bareAnalysis(drawing, settings.view);
  }
  const session = await sessionOf(job, progress);
  const { loaded, comparison, entries } = session;
  const { subject, data } = loaded;
  const { plane, id } = planeOf(subject, settings.plane);
  const saved = savedModel && (await savedModelOn(savedModel, data));
  const fitted = [...session.fitted, ...(saved?.fitted ? [saved.fitted] : [])];
  const chosen = entries[settings.selected]?.model;
  const isCrowded = data.classes.length > MOST_OVERLAID_CLASSES;
  const drawn = fitted.filter(
    ({ style }) => !isCrowded || style === settings.selected || style >= entries.length,
  );
  shown = { subject, plane, fitted };
  return {
    features: data.features,
    classes: data.classes,
    mean: totalMean(subject.moments),
    facts: describeReading(loaded.summary),
    methods: session.methods.map(({ learner: _staysHere, ...method }) => method),
    comparison: comparison && slim(comparison, settings),
    testedBy: session.testedBy,
    refusal: session.refusal,
    scene:
      plane &&
      planeScene(subject, plane, drawn, {
        frame: drawing?.frame,
        equal: settings.layers.arrows || undefined,
        finest: upload || data.columns > 2 ? undefined : QUICK_GRID,
        tinted: [settings.selected],
      }),
    line: !plane && chosen ? unlessRefused(() => axisScene(subject, chosen)) : undefined,
    plane: id,
    selected: settings.selected,
    detail: detailOf(session, settings, plane),
    example:
      !upload && settings.data.kind === "example" && data.columns === 2
        ? { name: settings.data.name, drawing: asDrawing(loaded) }
        : undefined,
    saved: saved?.facts,
  };
}

function answerOf({ title, model }: Fitted, values: readonly number[]): Answer {
  const decisions = unlessRefused(() => model.decide([values], { probabilities: true, typicality: true }));
  const k = decisions?.chosen[0] ?? -1;
  return {
    title,
    label: model.classes[k],
    probability: decisions?.probabilities?.[k],
    typicality: decisions?.typicality?.[0],
  };
}

/** Every method's answer for a drawn row, given by its number, or for typed values. */
export function inspect(row: number | readonly number[]): Inspection | undefined {
  if (!shown) return undefined;
  const {
    subject: { rows },
    plane,
    fitted,
  } = shown;
  const values = typeof row === "number" ? rowAt(rows, row) : row;
  if (values.length !== rows.columns || !values.every(Number.isFinite)) return undefined;
  return {
    values,
    label: typeof row === "number" ? rows.classes[rows.labels?.[row] ?? 0] : undefined,
    answers: fitted.map((method) => answerOf(method, values)),
    at: plane && dotRows([subtract(values, plane.centre)], plane.axes)[0],
  };
}
