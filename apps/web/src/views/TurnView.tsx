import type { Matrix } from "@fisherkit/core";
import { dot, subtract, tabulate } from "@fisherkit/core/toolkit";
import { formatNumber, histograms, type PlaneScene, type Point, rangeOf, spanOf } from "@fisherkit/report";
import { axisFigure, type Canvas, planeFigure } from "@fisherkit/report/figures";
import { type ReactNode, useCallback, useState } from "react";
import type { Detail } from "../engine/types.ts";
import { FigureBox, FigureFrame, useFigure } from "../parts/FigureBox.tsx";
import { Slider } from "../parts/fields.tsx";
import { dragging, pixelOf, valueAt } from "../parts/pointing.ts";

type Turn = NonNullable<Extract<Detail, { view: "turn" }>["turn"]>;

const directionAt = (degrees: number): Point => [
  Math.cos((degrees * Math.PI) / 180),
  Math.sin((degrees * Math.PI) / 180),
];
const along = (matrix: Matrix, u: Point): number =>
  dot(
    matrix.map((row) => dot(row, u)),
    u,
  );

/** The angle, to a tenth of a degree, at which a measure is greatest. */
function peakOf(measure: (u: Point) => number): number {
  const values = tabulate(1800, (tenths) => measure(directionAt(tenths / 10)));
  return values.indexOf(Math.max(...values)) / 10;
}

function withAxis(scene: PlaneScene, direction: Point): PlaneScene {
  const { centre, frame } = scene;
  const end = (reach: number): Point => [centre[0] + reach * direction[0], centre[1] + reach * direction[1]];
  const reach = spanOf(frame.x) + spanOf(frame.y);
  const axis = { title: "Your axis", style: 2 };
  return {
    ...scene,
    arrows: [{ ...axis, direction }],
    boundaries: [{ ...axis, lines: [[end(-reach), end(reach)]], regions: [] }],
  };
}

function Gauge({
  name,
  measure,
  angle,
  action,
  onTurn,
}: {
  name: string;
  measure(u: Point): number;
  angle: number;
  action: string;
  onTurn(angle: number): void;
}): ReactNode {
  const peak = peakOf(measure);
  const [value, most] = [angle, peak].map((degrees) => measure(directionAt(degrees)));
  return (
    <div className="gauge">
      <p className="big" role="status">
        {Number.isFinite(value) ? formatNumber(value, 4) : "∞"} <small>{name}</small>
      </p>
      <progress aria-label={`${name}, as a share of the greatest`} value={value >= most ? 1 : value / most} />
      <button type="button" onClick={() => onTurn(peak)}>
        {action}
      </button>
    </div>
  );
}

export function TurnView({ turn: { scene, total, within, between } }: { turn: Turn }): ReactNode {
  const [angle, setAngle] = useState(0);
  const drawn = useFigure(
    useCallback(
      (canvas: Canvas) => ({
        ...planeFigure(canvas, withAxis(scene, directionAt(angle)), "Turn the axis", {
          means: true,
          ellipses: true,
          boundaries: true,
          arrows: true,
        }),
        caption: `Drag anywhere to turn it. Units are equal across and up, so angles are true.${scene.sampleNote}`,
      }),
      [scene, angle],
    ),
  );
  const surface = dragging((event) => {
    if (!drawn.figure) return;
    const [x, y] = subtract(valueAt(drawn.figure, pixelOf(drawn.figure, event)), scene.centre);
    setAngle((Math.round((Math.atan2(y, x) * 180) / Math.PI) + 360) % 360);
  });
  const projected = (canvas: Canvas): ReturnType<typeof axisFigure> => {
    const place = (point: Point): number => dot(subtract(point, scene.centre), directionAt(angle));
    // The same range at every angle, so that a narrow spread looks narrow.
    const reach = Math.max(...scene.dots.map(({ at }) => Math.hypot(...subtract(at, scene.centre))));
    const range = rangeOf([-reach, reach], 0.01);
    const counts = histograms(
      scene.dots.map(({ at }) => place(at)),
      scene.dots.map(({ k }) => k),
      scene.classes.length,
      range,
    );
    const line = {
      label: "your axis",
      classes: scene.classes,
      range,
      counts,
      means: scene.means.map(place),
      cuts: [],
      isSlice: false,
      sampleNote: "",
    };
    return axisFigure(canvas, line, "The classes along it");
  };
  const separation = (u: Point): number => along(between, u) / along(within, u) || 0;
  return (
    <div className="halves">
      <FigureFrame {...drawn} surface={{ ...surface, className: "turning" }} />
      <div>
        <FigureBox draw={projected} />
        <Slider
          label="Angle"
          value={angle}
          shown={`${+angle.toFixed(1)}°`}
          range={[0, 360]}
          step={1}
          onChange={setAngle}
        />
        <div className="gauges">
          <Gauge
            name="variance"
            measure={(u) => along(total, u)}
            angle={angle}
            action="Turn to the widest"
            onTurn={setAngle}
          />
          <Gauge
            name="J = uᵀSb u / uᵀSw u"
            measure={separation}
            angle={angle}
            action="Turn to the best"
            onTurn={setAngle}
          />
        </div>
      </div>
    </div>
  );
}
