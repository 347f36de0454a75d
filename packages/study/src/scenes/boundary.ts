import { type ClassifierModel, needsOf } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";
import { evenlySpaced, type Frame, type Point, type Range, spanOf } from "./geometry.ts";
import type { Plane } from "./plane.ts";
import type { Subject } from "./subject.ts";
import { type AnswerGrid, type Boundary, traceBoundary } from "./trace.ts";

export interface Tracing {
  /** The most nodes along a side of the grid. */
  readonly finest?: number;
  readonly withRegions?: boolean;
}

const COARSEST = 24;

/** Nodes along each side: fewer, the more work each one is. */
function gridSize(work: number, finest: number): number {
  return Math.round(Math.max(COARSEST, Math.min(finest, Math.sqrt(3e8 / work))));
}

function answersOn(model: ClassifierModel, { origin, basis }: Plane, frame: Frame, size: number): AnswerGrid {
  const columns = origin.length;
  const [xs, ys] = [evenlySpaced(frame.x, size), evenlySpaced(frame.y, size)];
  const values = new Float64Array(size * size * columns);
  for (let node = 0; node < size * size; node++) {
    const u = xs[node % size];
    const v = ys[Math.floor(node / size)];
    for (let j = 0; j < columns; j++)
      values[node * columns + j] = origin[j] + u * basis[0][j] + v * basis[1][j];
  }
  const { chosen, merits = new Float64Array() } = model.decide({ values, columns }, { merits: true });
  return { size, classes: model.classes.length, chosen, decisionValues: merits };
}

/** Where the model's answer changes, within the plane. */
export function boundaryOf(
  { moments }: Subject,
  model: ClassifierModel,
  plane: Plane,
  frame: Frame,
  { finest = 140, withRegions = true }: Tracing = {},
): Boundary {
  const work =
    (needsOf(model.steps).rows ? sum(moments.counts) : model.classes.length) * model.features.length;
  const size = gridSize(work, finest);
  const { lines, regions } = traceBoundary(answersOn(model, plane, frame, size), withRegions);
  const along = (range: Range, node: number): number => range[0] + (spanOf(range) * node) / (size - 1);
  const placed = (line: readonly Point[]): Point[] =>
    line.map(([x, y]) => [along(frame.x, x), along(frame.y, y)]);
  // A saved model may know only some of the data's classes.
  const places = new Map(model.classes.map((label, k) => [String(label), k]));
  return {
    lines: lines.map(placed),
    regions: moments.classes.map((label) => regions[places.get(String(label)) ?? -1]?.map(placed) ?? []),
  };
}
