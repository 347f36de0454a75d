import type { Vector, WorkingTable } from "@fisherkit/core";
import * as Plot from "@observablehq/plot";
import { type AxisScene, formatCut } from "../scenes/axis-scene.ts";
import { type Range, rangeOf, spanOf } from "../scenes/cloud.ts";
import type { MatrixScene } from "../scenes/matrix-scene.ts";
import { formatNumber, shorten } from "../tables/format.ts";
import { axis, leftMargin, MARGINS } from "./axes.ts";
import { type Canvas, classKeys, type Figure, figure, type Panel, plot } from "./canvas.ts";
import { classDots } from "./dots.ts";
import { classColour, classSymbol, FONT_SIZE, textWidth } from "./style.ts";

/** More classes than this would hide one another, so each gets a strip of its own. */
const MOST_OVERLAID = 4;
const MOST_STRIPS = 30;

export function axisFigure(
  canvas: Canvas,
  scene: Omit<AxisScene, "answers" | "values" | "labels">,
  title: string,
): Figure & { readonly panel: Panel } {
  const { range, cuts, classes } = scene;
  const counts = scene.counts.slice(0, MOST_STRIPS);
  const inStrips = counts.length > MOST_OVERLAID;
  const strip = 1.15 * Math.max(...counts.map((bins) => Math.max(...bins)));
  const floorOf = (k: number): number => (inStrips ? (counts.length - 1 - k) * strip : 0);
  const heights: Range = [0, floorOf(0) + strip];
  const names = counts.map((_, k) => shorten(classes[k], 12));
  const marginLeft = inStrips ? Math.max(...names.map(textWidth)) + 32 : leftMargin(heights);
  const height = inStrips ? 26 * counts.length : 180;
  const upright: Plot.ScaleOptions = inStrips
    ? {
        ticks: counts.map((_, k) => floorOf(k) + strip / 3),
        tickSize: 0,
        tickFormat: (_: number, k: number) => names[k],
      }
    : { tickFormat: (value: number) => (Number.isInteger(value) ? String(value) : "") };
  const classMarks = (bins: Vector, k: number): Plot.Markish => {
    const steps = [...bins, 0].map((count, i) => [
      range[0] + (spanOf(range) * i) / bins.length,
      floorOf(k) + count,
    ]);
    const mean = [scene.means[k], floorOf(k) + strip * (inStrips ? 0.35 : 0.94)];
    return [
      Plot.areaY(steps, {
        x: "0",
        y1: floorOf(k),
        y2: "1",
        curve: "step-after",
        fill: classColour(k),
        fillOpacity: 0.28,
      }),
      Plot.line(steps, { curve: "step-after", stroke: classColour(k), strokeWidth: 1.4 }),
      Plot.dot([mean], {
        r: inStrips ? 4 : 5,
        fill: classColour(k),
        stroke: "currentColor",
        strokeWidth: 1,
        symbol: classSymbol(k),
      }),
    ];
  };
  const panel = plot(canvas, {
    ...MARGINS,
    marginTop: 20,
    marginLeft,
    width: canvas.width,
    height: height + 62,
    x: axis(scene.label, range, canvas.width - marginLeft),
    y: { ...axis(inStrips ? "rows of each class" : "rows", heights, height, marginLeft), ...upright },
    marks: [
      counts.map(classMarks),
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
      Plot.ruleX(cuts, { strokeWidth: cuts.length > 3 ? 1 : 2, strokeDasharray: "6 3" }),
      Plot.text(cuts.length === 1 ? cuts : [], {
        x: (cut: number) => cut,
        frameAnchor: "top",
        dy: -15,
        text: (cut: number) => `cut at ${formatCut(cut, range)}`,
      }),
    ],
  });
  const slice = scene.isSlice ? ", in a slice of the full model along this axis" : "";
  const lines = cuts.length > 0 ? ` The answer changes at a dashed line${slice}.` : "";
  const cut = counts.length < classes.length ? ` Only the first ${counts.length} classes are drawn.` : "";
  const caption = `Symbols mark the class means.${lines}${cut}${scene.sampleNote}`;
  return { ...figure(canvas, title, caption, inStrips ? [] : [classKeys(classes)], [panel]), panel };
}

const MOST_BARS = 20;

/** The first column of a table of the working, such as eigenvalues or J. */
export function barsFigure(canvas: Canvas, { columns, values, title }: WorkingTable): Figure {
  const bars = values.slice(0, MOST_BARS).map(([value], i) => ({ place: i + 1, value }));
  const heights: Range = [
    Math.min(0, ...bars.map(({ value }) => value)),
    Math.max(...bars.map(({ value }) => value)) * 1.12 || 1,
  ];
  const width = Math.min(canvas.width, 150 + 70 * bars.length);
  const room = (width - 70) / bars.length;
  const panel = plot(canvas, {
    ...MARGINS,
    marginLeft: leftMargin(heights),
    width,
    height: 200,
    x: {
      type: "band",
      label: "axis",
      padding: 0.25,
      tickSize: 0,
      tickFormat: (place: number) => (room > 18 || place % 2 ? String(place) : ""),
    },
    y: axis(String(columns[0]), heights, 150, leftMargin(heights)),
    marks: [
      Plot.barY(bars, { x: "place", y: "value", fill: classColour(1) }),
      room > 48
        ? Plot.text(bars, { x: "place", y: "value", dy: -8, text: ({ value }) => formatNumber(value, 3) })
        : null,
      Plot.ruleY([0]),
    ],
  });
  const caption = values.length > MOST_BARS ? `The first ${MOST_BARS} of ${values.length} axes.` : "";
  return figure({ ...canvas, width }, title, caption, [], [panel]);
}

/** Every pair of a few features. The diagonal names each one and gives its range. */
export function matrixFigure(canvas: Canvas, { features, classes, rows, labels, note }: MatrixScene): Figure {
  const side = Math.floor(canvas.width / features.length);
  const panels = features.flatMap((name, up) =>
    features.map((_, across) => {
      const [x, y] = [across, up].map((j) => ({ domain: rangeOf(rows.map((row) => row[j])), axis: null }));
      const [low, high] = rangeOf(
        rows.map((row) => row[up]),
        0,
      ).map((end) => formatNumber(end, 4));
      const most = Math.floor((side - 10) / FONT_SIZE / (/[\u2e80-\uffff]/.test(name) ? 1.05 : 0.62));
      const marks =
        across === up
          ? [
              Plot.text([shorten(name, most)], { frameAnchor: "middle", dy: -8, fontWeight: 600 }),
              Plot.text([`${low} to ${high}`], {
                frameAnchor: "middle",
                dy: 10,
                fontSize: side < 110 ? 9 : 11,
                fillOpacity: 0.75,
              }),
            ]
          : [...new Set(labels)].map((k) =>
              classDots(
                rows.filter((_, i) => labels[i] === k).map((row) => [row[across], row[up]]),
                k,
                side < 110 ? 1.3 : 1.9,
              ),
            );
      return plot(canvas, {
        width: side,
        height: side,
        margin: 2,
        x,
        y,
        marks: [Plot.frame({ strokeOpacity: 0.25 }), ...marks],
      });
    }),
  );
  const caption = `A panel has its column's feature across and its row's feature up.${note}`;
  return figure(
    { ...canvas, width: side * features.length },
    "Scatter matrix",
    caption,
    [classKeys(classes)],
    panels,
  );
}
