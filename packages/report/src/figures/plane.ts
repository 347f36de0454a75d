import * as Plot from "@observablehq/plot";
import { ASPECT, type Cloud, type Point, spanOf } from "../scenes/cloud.ts";
import type { PlaneScene } from "../scenes/plane-scene.ts";
import type { StagePanel, StagesScene } from "../scenes/stages-scene.ts";
import { axis, leftMargin, MARGINS } from "./axes.ts";
import {
  type Canvas,
  classKeys,
  type Figure,
  figure,
  type Key,
  methodKeys,
  type Panel,
  plot,
} from "./canvas.ts";
import { classDots } from "./dots.ts";
import { classColour, classSymbol, methodColour, methodDashes, PAPER } from "./style.ts";

export interface Layers {
  readonly means?: boolean;
  readonly ellipses?: boolean;
  readonly boundaries?: boolean;
  readonly arrows?: boolean;
  /** The style of the method whose regions are tinted. */
  readonly regions?: number;
}

/** Several lines as one path, broken where a point is not a number. */
const joined = (lines: readonly (readonly Point[])[]): Point[] =>
  lines.flatMap((line) => [...line, [Number.NaN, Number.NaN] as const]);

function dotMarks({ dots }: Cloud, scale = 1): Plot.Markish[] {
  const radius = scale * (dots.length > 600 ? 2.2 : dots.length > 200 ? 2.8 : 3.4);
  const present = [...new Set(dots.map(({ k }) => k))].sort((a, b) => a - b);
  return present.map((k) =>
    classDots(
      dots.filter((dot) => dot.k === k).map(({ at }) => at),
      k,
      radius,
    ),
  );
}

function ellipseMarks({ ellipses }: Cloud): Plot.Markish[] {
  return ellipses.map((ellipse, k) => Plot.line(ellipse, { stroke: classColour(k), strokeWidth: 1.6 }));
}

function meanMarks({ means }: Cloud, r = 7): Plot.Markish[] {
  return means.map((mean, k) =>
    Plot.dot([mean], {
      r,
      fill: classColour(k),
      stroke: "currentColor",
      strokeWidth: 1.5,
      symbol: classSymbol(k),
    }),
  );
}

/**
 * Empty axes, and a way to fill them that can be used again without drawing the axes anew.
 * The frame has exactly the given aspect, so that equal units look equal.
 */
function framed(
  canvas: Canvas,
  { frame, labels }: Cloud,
  aspect: number,
  heading?: string,
  marginLeft = leftMargin(frame.y),
): { panel: Panel; fill(marks: Plot.Markish[]): void } {
  const inner = canvas.width - marginLeft - MARGINS.marginRight;
  const marginTop = heading ? 26 : MARGINS.marginTop;
  const size = {
    ...MARGINS,
    marginLeft,
    marginTop,
    width: canvas.width,
    height: inner / aspect + marginTop + MARGINS.marginBottom,
  };
  const panel = plot(canvas, {
    ...size,
    x: axis(labels[0], frame.x, inner),
    y: axis(labels[1], frame.y, inner / aspect, marginLeft),
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      heading ? Plot.text([heading], { frameAnchor: "top", dy: -18, fontWeight: 600 }) : null,
    ],
  });
  let contents: Panel | undefined;
  function fill(marks: Plot.Markish[]): void {
    contents?.remove();
    const [x, y] = [frame.x, frame.y].map((domain) => ({ type: "linear", domain, axis: null }) as const);
    // A nested SVG clips what it holds.
    contents = plot(canvas, { width: inner, height: inner / aspect, margin: 0, style: {}, x, y, marks });
    contents.setAttribute("x", String(marginLeft));
    contents.setAttribute("y", String(marginTop));
    panel.appendChild(contents);
  }
  return { panel, fill };
}

function arrowMarks({ arrows, centre, frame }: PlaneScene): Plot.Markish[] {
  return arrows.map(({ direction, style }, place) => {
    const reach = Math.hypot(direction[0] / spanOf(frame.x), direction[1] / spanOf(frame.y) / ASPECT);
    // Arrows that nearly agree differ in length, so that none hides another.
    const length = Math.max(0.12, 0.32 - 0.045 * place) / reach;
    const ends = {
      x1: centre[0],
      y1: centre[1],
      x2: centre[0] + length * direction[0],
      y2: centre[1] + length * direction[1],
    };
    const channels = { x1: "x1", y1: "y1", x2: "x2", y2: "y2", headLength: 7 };
    return [
      Plot.arrow([ends], { ...channels, stroke: PAPER, strokeWidth: 4.5, headLength: 3.7 }),
      Plot.arrow([ends], { ...channels, stroke: methodColour(style), strokeWidth: 2.4 }),
    ];
  });
}

function regionMarks({ boundaries }: PlaneScene, style: number | undefined): Plot.Markish[] {
  const { regions = [] } = boundaries.find((boundary) => boundary.style === style) ?? {};
  return regions.map((rings, k) =>
    Plot.line(joined(rings), { fill: classColour(k), fillOpacity: 0.13, stroke: "none" }),
  );
}

function captionOf(scene: PlaneScene, { means, ellipses, boundaries, arrows, regions }: Layers): string {
  const tinted = scene.boundaries.find(({ style }) => style === regions);
  const lined = boundaries && scene.boundaries.length > 0;
  const parts = [
    means && scene.means.length > 0 && "Large symbols are class means.",
    ellipses && scene.ellipses.length > 0 && "Ellipses mark one standard deviation.",
    lined && "A method's answer changes at its line.",
    tinted && `The tint shows the answer of ${tinted.title}.`,
    (lined || tinted) && scene.sliceNote.trim(),
    arrows && scene.arrows.length > 0 && "An arrow is a projection's first axis.",
  ];
  return parts.filter(Boolean).join(" ") + scene.sampleNote;
}

export interface PlaneFigure extends Figure {
  /** Has the scales, for a page that lets the user point at them. */
  readonly panel: Panel;
  /** Draws another scene of the same `planeOutline` in its place, which is quick enough to follow a drag. */
  redraw(scene: PlaneScene): void;
}

function keysOf(scene: PlaneScene, { boundaries, arrows }: Layers): Key[][] {
  const hasLines = boundaries && scene.boundaries.length > 0;
  return [
    classKeys(scene.classes),
    hasLines ? methodKeys(scene.boundaries) : methodKeys(arrows ? scene.arrows : [], false),
  ];
}

/** Everything about a plane's figure but what lies inside its frame. */
export function planeOutline(scene: PlaneScene, layers: Layers): string {
  return JSON.stringify([scene.frame, scene.labels, keysOf(scene, layers), captionOf(scene, layers), layers]);
}

export function planeFigure(canvas: Canvas, first: PlaneScene, title: string, layers: Layers): PlaneFigure {
  const { panel, fill } = framed(canvas, first, ASPECT);
  const redraw = (scene: PlaneScene): void =>
    fill([
      regionMarks(scene, layers.regions),
      dotMarks(scene, Math.min(1.15, Math.max(0.75, canvas.width / 640))),
      layers.ellipses ? ellipseMarks(scene) : null,
      (layers.boundaries ? scene.boundaries : []).map(({ lines, style }) =>
        Plot.line(joined(lines), {
          stroke: methodColour(style),
          strokeDasharray: methodDashes(style),
          strokeWidth: 2,
        }),
      ),
      layers.arrows ? arrowMarks(scene) : null,
      layers.means ? meanMarks(scene) : null,
    ]);
  redraw(first);
  return {
    ...figure(canvas, title, captionOf(first, layers), keysOf(first, layers), [panel]),
    panel,
    redraw,
  };
}

/** The rows at each stage of a transform, side by side where there is room. */
export function stagesFigure(canvas: Canvas, { classes, panels, note }: StagesScene, title: string): Figure {
  const across = Math.max(1, Math.min(panels.length, Math.floor(canvas.width / 230)));
  const marginLeft = Math.max(...panels.map(({ frame }) => leftMargin(frame.y)));
  const draw = (stage: StagePanel): Panel => {
    const { panel, fill } = framed(
      { ...canvas, width: Math.floor(canvas.width / across) },
      stage,
      1,
      stage.title,
      marginLeft,
    );
    const outline = Plot.line(stage.outline, { strokeWidth: 1.6, strokeDasharray: "5 4" });
    fill([dotMarks(stage, across > 1 ? 0.7 : 1), ellipseMarks(stage), outline, meanMarks(stage, 5)]);
    return panel;
  };
  const caption = `The dashed ellipse marks one standard deviation of all the rows, and the others that of each class.${note}`;
  return figure(canvas, title, caption, [classKeys(classes)], panels.map(draw));
}
