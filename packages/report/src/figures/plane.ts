import * as Plot from "@observablehq/plot";
import { ASPECT, type Cloud, type Point, spanOf } from "../scenes/cloud.ts";
import type { PlaneScene } from "../scenes/plane-scene.ts";
import type { StagePanel, StagesScene } from "../scenes/stages-scene.ts";
import { axis, leftMargin, MARGINS } from "./axes.ts";
import { type Canvas, classKeys, type Figure, figure, methodKeys, type Panel, plot } from "./canvas.ts";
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
  const r = scale * (dots.length > 600 ? 2.2 : dots.length > 200 ? 2.8 : 3.4);
  return [...new Set(dots.map(({ k }) => k))]
    .sort((a, b) => a - b)
    .map((k) =>
      Plot.dot(
        dots.filter((dot) => dot.k === k).map(({ at }) => at),
        { r, fill: classColour(k), fillOpacity: 0.7, symbol: classSymbol(k) },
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

/** The frame has exactly the given aspect, so that equal units look equal. */
function framed(
  canvas: Canvas,
  { frame, labels }: Cloud,
  aspect: number,
  marks: Plot.Markish[],
  heading?: string,
  marginLeft = leftMargin(frame.y),
): Panel {
  const inner = canvas.width - marginLeft - MARGINS.marginRight;
  const marginTop = heading ? 26 : MARGINS.marginTop;
  return plot(canvas, {
    ...MARGINS,
    marginLeft,
    marginTop,
    width: canvas.width,
    height: inner / aspect + marginTop + MARGINS.marginBottom,
    clip: "frame",
    x: axis(labels[0], frame.x, inner),
    y: axis(labels[1], frame.y, inner / aspect, marginLeft),
    marks: [
      ...marks,
      Plot.frame({ strokeOpacity: 0.3, clip: false }),
      heading ? Plot.text([heading], { frameAnchor: "top", dy: -18, fontWeight: 600, clip: false }) : null,
    ],
  });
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

/** The rows on a plane. `panel` has the scales, for a page that lets the user point at them. */
export function planeFigure(
  canvas: Canvas,
  scene: PlaneScene,
  title: string,
  layers: Layers,
): Figure & { readonly panel: Panel } {
  const lines = layers.boundaries ? scene.boundaries : [];
  const panel = framed(canvas, scene, ASPECT, [
    regionMarks(scene, layers.regions),
    dotMarks(scene, Math.min(1.15, Math.max(0.75, canvas.width / 640))),
    layers.ellipses ? ellipseMarks(scene) : null,
    lines.map(({ lines, style }) =>
      Plot.line(joined(lines), {
        stroke: methodColour(style),
        strokeDasharray: methodDashes(style),
        strokeWidth: 2,
      }),
    ),
    layers.arrows ? arrowMarks(scene) : null,
    layers.means ? meanMarks(scene) : null,
  ]);
  const keys = [
    classKeys(scene.classes),
    lines.length > 0 ? methodKeys(lines) : methodKeys(layers.arrows ? scene.arrows : [], false),
  ];
  return { ...figure(canvas, title, captionOf(scene, layers), keys, [panel]), panel };
}

/** The rows at each stage of a transform, side by side where there is room. */
export function stagesFigure(canvas: Canvas, { classes, panels, note }: StagesScene, title: string): Figure {
  const across = Math.max(1, Math.min(panels.length, Math.floor(canvas.width / 230)));
  const marginLeft = Math.max(...panels.map(({ frame }) => leftMargin(frame.y)));
  const draw = (panel: StagePanel): Panel => {
    const outline = Plot.line(panel.outline, { strokeWidth: 1.6, strokeDasharray: "5 4" });
    const marks = [dotMarks(panel, across > 1 ? 0.7 : 1), ellipseMarks(panel), outline, meanMarks(panel, 5)];
    return framed(
      { ...canvas, width: Math.floor(canvas.width / across) },
      panel,
      1,
      marks,
      panel.title,
      marginLeft,
    );
  };
  const caption = `The dashed ellipse marks one standard deviation of all the rows, and the others that of each class.${note}`;
  return figure(canvas, title, caption, [classKeys(classes)], panels.map(draw));
}
