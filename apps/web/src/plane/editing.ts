// What the pointer and the keys do to the points.
import { type Frame, type PlaneScene, type Point, spanOf } from "@fisherkit/report";
import { type PointableFigure, pixelsOf } from "../parts/pointing.ts";
import { snapped } from "../state/drawing.ts";
import { type Drawing, MOST_POINTS } from "../state/settings.ts";
import { editableDrawing, editDrawing, useStore } from "../state/store.ts";

export type Tool = "move" | "brush" | "erase";

/** In pixels. */
export const REACH = 14;

/** The frame is fixed from the first edit on, so that the picture holds still under the pointer. */
export function editPoints(frame: Frame, edit: (points: Drawing["points"]) => Drawing["points"]): void {
  const drawing = editableDrawing(useStore.getState());
  if (drawing)
    editDrawing({ ...drawing, frame: { x: [...frame.x], y: [...frame.y] }, points: edit(drawing.points) });
}

export function nearestDot(
  figure: PointableFigure,
  { dots }: PlaneScene,
  [x, y]: Point,
): PlaneScene["dots"][number] | undefined {
  const pixelOf = pixelsOf(figure);
  const distances = dots.map(({ at }) => Math.hypot(pixelOf(at)[0] - x, pixelOf(at)[1] - y));
  const least = Math.min(...distances);
  return least <= REACH ? dots[distances.indexOf(least)] : undefined;
}

export function movePoint(frame: Frame, row: number, [x, y]: Point): void {
  editPoints(frame, (points) =>
    row < points.length ? points.with(row, [...snapped(frame, x, y), points[row][2]]) : points,
  );
}

export function addPoint(frame: Frame, [x, y]: Point, k: number): void {
  editPoints(frame, (points) => {
    if (points.length < MOST_POINTS) return [...points, [...snapped(frame, x, y), k]];
    useStore.setState({ notice: `A drawing holds at most ${MOST_POINTS} points.` });
    return points;
  });
}

/** A stroke scatters its points a little, as measurements would be. */
export function scattered(frame: Frame, [x, y]: Point): Point {
  const noise = (): number => 0.04 * (Math.random() + Math.random() - 1);
  return [x + noise() * spanOf(frame.x), y + noise() * spanOf(frame.y) * 1.3];
}

export function erasePoints(figure: PointableFigure, frame: Frame, [x, y]: Point): void {
  const pixelOf = pixelsOf(figure);
  editPoints(frame, (points) =>
    points.filter((point) => Math.hypot(pixelOf(point)[0] - x, pixelOf(point)[1] - y) > REACH),
  );
}
