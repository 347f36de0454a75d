import { ASPECT, type PlaneScene, type Point, spanOf } from "@fisherkit/study/scenes";
import * as Plot from "@observablehq/plot";
import { methodColour, PAPER } from "./style.ts";

/** Lengths are shares of the frame's height. */
const LENGTH = 0.44;
const LANE = 0.036;
const CLEARANCE = 0.035;
const NEAR_ANGLE = Math.PI / 5;

export interface ArrowEnds {
  readonly style: number;
  readonly from: Point;
  readonly to: Point;
}

/**
 * Arrows that nearly agree would hide one another, so they start side by side, in the order of their
 * angles. They then only draw apart, and each keeps its true direction.
 */
export function arrowEnds({
  arrows,
  centre,
  frame,
}: Pick<PlaneScene, "arrows" | "centre" | "frame">): ArrowEnds[] {
  const [xUnit, yUnit] = [spanOf(frame.x) / ASPECT, spanOf(frame.y)];
  const angles = arrows.map(({ direction: [x, y] }) => Math.atan2(y / yUnit, x / xUnit));
  return arrows.map(({ style }, own) => {
    const [cosine, sine] = [Math.cos(angles[own]), Math.sin(angles[own])];
    const lanes = angles.reduce((total, angle, other) => {
      const turn = Math.atan2(Math.sin(angles[own] - angle), Math.cos(angles[own] - angle));
      const side = Math.abs(turn) < 1e-9 ? Math.sign(own - other) : Math.sign(turn);
      return Math.abs(turn) < NEAR_ANGLE ? total + side / 2 : total;
    }, 0);
    const at = (ahead: number): Point => [
      centre[0] + (ahead * cosine - lanes * LANE * sine) * xUnit,
      centre[1] + (ahead * sine + lanes * LANE * cosine) * yUnit,
    ];
    const from = at(arrows.length > 1 ? CLEARANCE : 0);
    // The head stays inside the frame.
    const room = (start: number, [low, high]: Point, step: number): number =>
      ((step > 0 ? high : low) - start) / step;
    const [x, y] = at(0);
    const most = Math.min(
      Math.abs(room(x, frame.x, cosine * xUnit)),
      Math.abs(room(y, frame.y, sine * yUnit)),
    );
    return { style, from, to: at(Math.min(LENGTH, 0.95 * most)) };
  });
}

export function arrowMarks(scene: PlaneScene): Plot.Markish {
  const ends = arrowEnds(scene).map(({ style, from: [x1, y1], to: [x2, y2] }) => ({ style, x1, y1, x2, y2 }));
  const channels = { x1: "x1", y1: "y1", x2: "x2", y2: "y2", headAngle: 45 };
  // Plot measures a head in widths of its stroke.
  return [
    Plot.arrow(ends, { ...channels, stroke: PAPER, strokeWidth: 6, headLength: 3.6 }),
    Plot.arrow(ends, {
      ...channels,
      stroke: ({ style }) => methodColour(style),
      strokeWidth: 3,
      headLength: 7.2,
    }),
  ];
}
