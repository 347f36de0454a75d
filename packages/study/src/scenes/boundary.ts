import type { ClassifierModel, Vector } from "@fisherkit/core";
import { scale, sum } from "@fisherkit/core/toolkit";
import { evenlySpaced, type Frame, type Point, type Range, spanOf } from "./geometry.ts";
import type { AnswerGrid } from "./grid.ts";
import type { Plane } from "./plane.ts";
import { type Slice, sliceOf } from "./slice.ts";
import type { Subject } from "./subject.ts";
import { type Boundary, traceBoundary } from "./trace.ts";

export interface Tracing {
  /** The most nodes along a side of the grid. */
  readonly finest?: number;
  readonly withRegions?: boolean;
}

const COARSEST = 24;
const FINEST_DECIDED = 80;
const MOST_WORK = 3e8;

/** A grid holds a value for each node and class. */
const MOST_VALUES = 2 ** 22;

const POLYNOMIAL_KINDS = ["linear", "quadratic", "diagonal"];

/** The answers at every node of a grid on the unit square. */
function decidedGrid(slice: Slice, size: number, classes: number): AnswerGrid {
  const steps = evenlySpaced([0, 1], size);
  const nodes = steps.flatMap((up) => steps.map((across) => [across, up]));
  const { chosen, decisionValues } = slice.decide(nodes, { decisionValues: true });
  const answersAt = (points: readonly Point[]): Int32Array =>
    slice.decide(points.map((point) => scale(point, 1 / (size - 1)))).chosen;
  const grid = { size, classes, chosen, decisionValues: decisionValues as Float64Array };
  return slice.scoring.kind === "neighbours" ? { ...grid, answersAt } : grid;
}

/** The parabola through three values at 0, ½ and 1. Equal values give exactly that value. */
function parabola(start: number, middle: number, end: number, at: number): number {
  return start + (middle - start) * 4 * at * (1 - at) + (end - start) * at * (2 * at - 1);
}

/** Scores that are at most quadratic follow exactly from their values on a 3 × 3 grid. */
function interpolatedGrid(slice: Slice, size: number, classes: number): AnswerGrid {
  const known = decidedGrid(slice, 3, classes).decisionValues;
  const steps = evenlySpaced([0, 1], size);
  const chosen = new Int32Array(size * size);
  const decisionValues = new Float64Array(size * size * classes);
  const line = 3 * classes;
  for (const [y, up] of steps.entries()) {
    const level = known
      .slice(0, line)
      .map((value, at) => parabola(value, known[line + at], known[2 * line + at], up));
    for (let x = 0, node = y * size; x < size; x++, node++) {
      const first = node * classes;
      for (let k = 0; k < classes; k++) {
        decisionValues[first + k] = parabola(level[k], level[classes + k], level[2 * classes + k], steps[x]);
        if (decisionValues[first + k] > decisionValues[first + chosen[node]]) chosen[node] = k;
      }
    }
  }
  return { size, classes, chosen, decisionValues };
}

function gridOf(slice: Slice, { classes, costs }: ClassifierModel, finest: number): AnswerGrid {
  const isPolynomial = POLYNOMIAL_KINDS.includes(slice.scoring.kind) && !costs?.length;
  const nodes = Math.min(MOST_VALUES / classes.length, isPolynomial ? Infinity : MOST_WORK / slice.work);
  // Each node of any other model is worked out on its own.
  const most = isPolynomial ? finest : Math.min(finest, FINEST_DECIDED);
  const size = Math.round(Math.max(COARSEST, Math.min(most, Math.sqrt(nodes))));
  return (isPolynomial ? interpolatedGrid : decidedGrid)(slice, size, classes.length);
}

/** Where the model's answer changes, within the plane. */
export function boundaryOf(
  { moments }: Subject,
  model: ClassifierModel,
  { origin, basis }: Plane,
  { x, y }: Frame,
  { finest = 110, withRegions = true }: Tracing = {},
): Boundary {
  const rowAt = (u: number, v: number): Vector =>
    origin.map((entry, j) => entry + u * basis[0][j] + v * basis[1][j]);
  const slice = sliceOf(
    model,
    [rowAt(x[0], y[0]), rowAt(x[1], y[0]), rowAt(x[0], y[1])],
    sum(moments.counts),
  );
  const grid = gridOf(slice, model, finest);
  const { lines, regions } = traceBoundary(grid, withRegions);
  const along = (range: Range, node: number): number => range[0] + (spanOf(range) * node) / (grid.size - 1);
  const placed = (line: readonly Point[]): Point[] =>
    line.map(([across, up]) => [along(x, across), along(y, up)]);
  // A saved model may know only some of the data's classes.
  const places = new Map(model.classes.map((label, k) => [String(label), k]));
  return {
    lines: lines.map(placed),
    regions: moments.classes.map((label) => regions[places.get(String(label)) ?? -1]?.map(placed) ?? []),
  };
}
