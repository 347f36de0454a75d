import { formatNumber, type PlaneScene, type Point, spanOf } from "@fisherkit/report";
import { type Canvas, planeFigure, planeOutline } from "@fisherkit/report/figures";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Answers, useInspection } from "../parts/Answers.tsx";
import { FigureFrame, useFigure } from "../parts/FigureBox.tsx";
import { pixelOf, placeOf, valueAt } from "../parts/pointing.ts";
import { checkpoint, editableDrawing, useStore } from "../state/store.ts";
import { addPoint, editPoints, erasePoints, movePoint, nearestDot, scattered, type Tool } from "./editing.ts";

/** How far the brush moves between points, in pixels. */
const BRUSH_STEP = 7;
const MOST_VALUES = 6;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const isInside = ({ frame }: PlaneScene, [x, y]: readonly number[]): boolean =>
  x >= frame.x[0] && x <= frame.x[1] && y >= frame.y[0] && y <= frame.y[1];

/** The dot that an arrow key leads to: the nearest that lies that way. */
function neighbour({ dots, frame }: PlaneScene, from: Point, [dx, dy]: Point): number | undefined {
  const costs = dots.map(({ at }) => {
    const [x, y] = [(at[0] - from[0]) / spanOf(frame.x), (at[1] - from[1]) / spanOf(frame.y)];
    const ahead = x * dx + y * dy;
    return ahead > 0 ? ahead + 2 * Math.abs(x * dy + y * dx) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? dots[costs.indexOf(least)].row : undefined;
}

export function PlaneCanvas({
  scene,
  tool,
  brushClass,
}: {
  scene: PlaneScene;
  tool: Tool;
  brushClass: number;
}): ReactNode {
  const layers = useStore((state) => state.settings.layers);
  const selected = useStore((state) => state.settings.selected);
  const features = useStore((state) => state.analysis?.features) ?? [];
  const drawing = useStore(editableDrawing);
  const shown = { ...layers, regions: layers.regions ? selected : undefined };
  const outline = planeOutline(scene, shown);
  // The outline covers all that redraw does not.
  const drawn = useFigure(
    useCallback(
      (canvas: Canvas) => planeFigure(canvas, scene, `The rows on ${scene.title}`, shown),
      [outline],
    ),
  );
  const { figure } = drawn;
  useLayoutEffect(() => figure?.redraw(scene), [figure, scene]);
  const [pointed, setPointed] = useState<number>();
  const [isDragging, setDragging] = useState(false);
  const lastStroke = useRef<Point>([0, 0]);
  const surface = useRef<HTMLDivElement>(null);
  const at =
    pointed === undefined
      ? undefined
      : (drawing?.points[pointed] ?? scene.dots.find(({ row }) => row === pointed)?.at);
  const inspection = useInspection(isDragging || !at ? undefined : pointed);
  const typed = useInspection(useStore((state) => state.typed));

  // A finger that lands on a point drags it. Anywhere else it scrolls the page.
  useEffect(() => {
    const element = surface.current;
    const hold = (event: TouchEvent): void => {
      if (drawing && figure && nearestDot(figure, scene, pixelOf(figure, event.touches[0])))
        event.preventDefault();
    };
    element?.addEventListener("touchstart", hold, { passive: false });
    return () => element?.removeEventListener("touchstart", hold);
  }, [drawing, figure, scene]);

  function press(event: React.PointerEvent): void {
    if (!figure || event.button !== 0) return;
    const pixel = pixelOf(figure, event);
    const dot = tool === "move" ? nearestDot(figure, scene, pixel) : undefined;
    setPointed(dot?.row);
    if (!drawing || (tool === "move" ? !dot : !isInside(scene, valueAt(figure, pixel)))) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    lastStroke.current = pixel;
    if (tool !== "move") checkpoint();
    if (tool === "brush") addPoint(scene.frame, valueAt(figure, pixel), brushClass);
    if (tool === "erase") erasePoints(figure, scene.frame, pixel);
  }

  function follow(event: React.PointerEvent): void {
    if (!figure) return;
    const pixel = pixelOf(figure, event);
    const travelled = Math.hypot(pixel[0] - lastStroke.current[0], pixel[1] - lastStroke.current[1]);
    if (!event.currentTarget.hasPointerCapture(event.pointerId) || !drawing) {
      setPointed(tool === "move" ? nearestDot(figure, scene, pixel)?.row : undefined);
    } else if (tool === "erase") erasePoints(figure, scene.frame, pixel);
    else if (tool === "brush" && travelled >= BRUSH_STEP) {
      lastStroke.current = pixel;
      addPoint(scene.frame, scattered(scene.frame, valueAt(figure, pixel)), brushClass);
    } else if (tool === "move" && pointed !== undefined && (isDragging || travelled > 2)) {
      if (!isDragging) checkpoint();
      setDragging(true);
      movePoint(scene.frame, pointed, valueAt(figure, pixel));
    }
  }

  function answerKey(event: React.KeyboardEvent): void {
    const way = ARROWS[event.key];
    const { frame } = scene;
    const here: Point = at ? [at[0], at[1]] : [(frame.x[0] + frame.x[1]) / 2, (frame.y[0] + frame.y[1]) / 2];
    const canEdit = drawing && pointed !== undefined && at;
    if (way && event.shiftKey && canEdit) {
      if (!event.repeat) checkpoint();
      movePoint(frame, pointed, [
        here[0] + (way[0] * spanOf(frame.x)) / 50,
        here[1] + (way[1] * spanOf(frame.y)) / 50,
      ]);
    } else if (way) setPointed(neighbour(scene, here, way) ?? pointed);
    else if ((event.key === "Delete" || event.key === "Backspace") && canEdit) {
      checkpoint();
      editPoints(frame, (points) => points.toSpliced(pointed, 1));
      setPointed(undefined);
    } else if (event.key === "Enter" && drawing) {
      checkpoint();
      addPoint(frame, scattered(frame, here), brushClass);
      setPointed(drawing.points.length);
    } else if (event.key === "Escape") setPointed(undefined);
    else return;
    event.preventDefault();
  }

  const place = figure && at && placeOf(figure, at);
  const corner =
    place &&
    `${Number.parseFloat(place.left) > 50 ? "left" : "right"} ${Number.parseFloat(place.top) > 50 ? "above" : "below"}`;
  const keys = `Arrow keys go from row to row.${drawing ? " Shift and an arrow moves the row, Delete erases it, and Enter adds one." : ""}`;
  return (
    <FigureFrame
      {...drawn}
      showTitle={false}
      surface={{
        ref: surface,
        className: `plane ${drawing ? tool : "fixed"} ${place ? "on-point" : ""}`,
        tabIndex: 0,
        role: "application",
        "aria-label": `The plane. ${keys}`,
        onPointerDown: press,
        onPointerMove: follow,
        onLostPointerCapture: () => setDragging(false),
        onPointerLeave: (event) => event.pointerType === "mouse" && setPointed(undefined),
        onBlur: () => setPointed(undefined),
        onKeyDown: answerKey,
      }}
    >
      <small className="keys" aria-hidden="true">
        {keys}
      </small>
      {place && <i className="ring" style={place} />}
      {figure && typed?.at && isInside(scene, typed.at) && (
        <i className="typed" style={placeOf(figure, typed.at)} />
      )}
      <div role="status">
        {place && inspection && (
          <div className={`tip ${corner}`} style={place}>
            <b>{inspection.label}</b>
            <p>
              {features
                .slice(0, MOST_VALUES)
                .map((name, j) => `${name} ${formatNumber(inspection.values[j] ?? 0)}`)
                .join(", ")}
              {features.length > MOST_VALUES && ", …"}
            </p>
            <Answers inspection={inspection} />
          </div>
        )}
      </div>
    </FigureFrame>
  );
}
