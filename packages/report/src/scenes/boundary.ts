import { type ClassifierModel, needsOf } from "@fisherkit/core";
import { tabulate } from "@fisherkit/core/toolkit";
import { contours } from "d3-contour";
import { type Frame, type Point, spanOf } from "./cloud.ts";
import type { Plane } from "./plane.ts";

export interface Boundary {
  readonly lines: readonly (readonly Point[])[];
  /** For each class, the rings of the area that it wins. */
  readonly regions: readonly (readonly (readonly Point[])[])[];
}

export interface Tracing {
  /** The most nodes along a side of the grid. */
  readonly finest?: number;
  readonly withRegions?: boolean;
}

/** Nodes along each side. Methods that visit every training row get fewer as those grow. */
function gridSize(model: ClassifierModel, trainingRows: number, finest: number): number {
  const cost = (needsOf(model.steps).rows ? trainingRows : model.classes.length) * model.features.length;
  return Math.round(Math.max(24, Math.min(finest, Math.sqrt(3e8 / cost))));
}

/**
 * Where the model's answer changes, within the plane. Each class's lead over its best rival is traced
 * at zero, which places a line between the nodes and so makes it smooth.
 */
export function boundaryOf(
  model: ClassifierModel,
  { origin, basis }: Plane,
  frame: Frame,
  trainingRows: number,
  { finest = 140, withRegions = true }: Tracing = {},
): Boundary {
  const size = gridSize(model, trainingRows, finest);
  // The grid reaches past the frame, so that the rings close out of sight.
  const place = ([across, up]: readonly number[]): Point => [
    frame.x[0] + (spanOf(frame.x) * (across - 1.5)) / (size - 3),
    frame.y[0] + (spanOf(frame.y) * (up - 1.5)) / (size - 3),
  ];
  const columns = origin.length;
  const nodes = size * size;
  const values = new Float64Array(nodes * columns);
  const steps = tabulate(size, (step) => place([step + 0.5, step + 0.5]));
  for (let node = 0; node < nodes; node++) {
    const u = steps[node % size][0];
    const v = steps[Math.floor(node / size)][1];
    for (let j = 0; j < columns; j++)
      values[node * columns + j] = origin[j] + u * basis[0][j] + v * basis[1][j];
  }
  const { chosen, decisionValues: merits = new Float64Array() } = model.decide(
    { values, columns },
    { decisionValues: true },
  );
  const count = model.classes.length;
  // Lines pass only between neighbours that differ, so most nodes need no more than their answer.
  const edges: number[] = [];
  for (let node = 0; node < nodes; node++) {
    const own = chosen[node];
    const left = node > 0 ? chosen[node - 1] : own;
    const right = node + 1 < nodes ? chosen[node + 1] : own;
    const below = node < size ? own : chosen[node - size];
    const above = node + size < nodes ? chosen[node + size] : own;
    if (left !== own || right !== own || below !== own || above !== own) edges.push(node);
  }
  const rivalOf = (k: number, node: number): number => {
    if (chosen[node] !== k) return chosen[node];
    let second = k === 0 ? 1 : 0;
    for (let other = 0; other < count; other++) {
      if (other !== k && merits[node * count + other] > merits[node * count + second]) second = other;
    }
    return second;
  };
  const lines: Point[][] = [];

  const regions = model.classes.map((_, k) => {
    // The last class draws no line of its own.
    if (!chosen.includes(k) || (!withRegions && k === count - 1)) return [];
    const leads = new Float64Array(nodes);
    for (let node = 0; node < nodes; node++) leads[node] = chosen[node] === k ? 1 : -1;
    for (const node of edges) {
      const gap = Math.abs(merits[node * count + k] - merits[node * count + rivalOf(k, node)]);
      leads[node] *= Math.max(1e-300, Math.min(gap, 1e300));
    }
    const rings = contours()
      .size([size, size])
      .contour(leads as unknown as number[], 0)
      .coordinates.flat();
    for (const ring of rings) {
      let line: Point[] = [];
      for (const corner of [...ring, [0, 0]]) {
        const isInside = corner.every((value) => value >= 0.5 && value <= size - 0.5);
        // Two classes trace each line. Only the earlier one draws it, or dashes would fill each other in.
        if (isInside && k < rivalOf(k, Math.floor(corner[1]) * size + Math.floor(corner[0])))
          line.push(place(corner));
        else if (line.length > 0) {
          lines.push(line);
          line = [];
        }
      }
    }
    return withRegions ? rings.map((ring) => ring.map(place)) : [];
  });
  return { lines: lines.filter((line) => line.length > 1), regions };
}
