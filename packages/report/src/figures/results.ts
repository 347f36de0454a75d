import type { Label } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";
import { type Comparison, type Curve, isScored, type Scored } from "@fisherkit/evaluate";
import * as Plot from "@observablehq/plot";
import { distinctTitles, type MethodName } from "../tables/comparison.ts";
import { formatPercent, shorten } from "../tables/format.ts";
import { axis, MARGINS } from "./axes.ts";
import { type Canvas, type Figure, figure, type Key, type Panel, plot } from "./canvas.ts";
import { classColour, methodColour, methodDashes, textWidth } from "./style.ts";

export function errorsFigure(
  canvas: Canvas,
  { results }: Comparison,
  methods: readonly MethodName[],
): Figure {
  const names = distinctTitles(methods).map((title) => shorten(title, canvas.width < 480 ? 16 : 36));
  const rows = results.flatMap((result, m) =>
    isScored(result)
      ? {
          m,
          rate: 100 * result.errorRate,
          low: 100 * result.interval[0],
          high: 100 * result.interval[1],
          best: result.best,
        }
      : [],
  );
  const marginLeft = Math.max(...names.map(textWidth)) + 14;
  const panel = plot(canvas, {
    ...MARGINS,
    marginLeft,
    marginRight: 56,
    width: canvas.width,
    height: 26 * rows.length + 52,
    x: {
      ...axis(
        "error rate, %",
        [0, Math.max(...rows.map(({ high }) => high))],
        canvas.width - marginLeft - 56,
      ),
      grid: true,
    },
    y: {
      type: "band",
      domain: rows.map(({ m }) => m),
      label: null,
      tickSize: 0,
      tickFormat: (m: number) => names[m],
    },
    marks: [
      Plot.ruleY(rows, { y: "m", x1: "low", x2: "high", stroke: classColour(1), strokeWidth: 2 }),
      Plot.dot(rows, {
        y: "m",
        x: "rate",
        r: 4.5,
        symbol: ({ best }: { best: boolean }) => (best ? "diamond" : "circle"),
        fill: ({ best }) => (best ? "currentColor" : classColour(1)),
      }),
      Plot.text(rows, {
        y: "m",
        frameAnchor: "right",
        dx: 50,
        text: ({ rate }) => formatPercent(rate / 100),
      }),
    ],
  });
  return figure(
    canvas,
    "Error rates",
    "Each line is a 95% interval. A diamond marks the best method.",
    [],
    [panel],
  );
}

const MOST_CONFUSED = 30;

export function confusionFigure(
  canvas: Canvas,
  { confusion, perClass }: Scored,
  classes: readonly Label[],
  title: string,
): Figure {
  const shown = [...classes.keys()]
    .sort((a, b) => perClass[b].errors - perClass[a].errors)
    .slice(0, MOST_CONFUSED)
    .sort((a, b) => a - b);
  const names = classes.map((label) => shorten(label, canvas.width < 420 ? 10 : 16));
  const longest = Math.max(...shown.map((k) => textWidth(names[k])));
  const marginLeft = longest + 32;
  const side = Math.min(64, (canvas.width - marginLeft - 4) / shown.length);
  const isSlanted = longest > side - 4;
  const marginBottom = 38 + (isSlanted ? longest * 0.72 : 0);
  const cells = shown.flatMap((truth) =>
    shown.map((predicted) => ({
      truth,
      predicted,
      count: confusion[truth][predicted],
      share: confusion[truth][predicted] / (sum(confusion[truth]) || 1),
    })),
  );
  const digits = Math.max(...cells.map(({ count }) => textWidth(String(count))));
  const scale = {
    type: "band",
    domain: shown,
    padding: 0.04,
    round: false,
    tickSize: 0,
    tickFormat: (k: number) => names[k],
    labelAnchor: "center",
  } as const;
  const width = Math.ceil(marginLeft + side * shown.length + 4);
  const panel = plot(canvas, {
    marginLeft,
    marginBottom,
    marginTop: 4,
    marginRight: 4,
    width,
    height: side * shown.length + marginBottom + 4,
    x: { ...scale, label: "predicted", tickRotate: isSlanted ? -45 : 0 },
    y: { ...scale, label: "true class" },
    opacity: { type: "identity" },
    marks: [
      Plot.cell(cells, {
        x: "predicted",
        y: "truth",
        fill: ({ truth, predicted, count }) =>
          count === 0 ? "#888888" : classColour(truth === predicted ? 1 : 4),
        fillOpacity: ({ share }) => 0.08 + 0.6 * Math.sqrt(share),
      }),
      side > 0.7 * digits + 3
        ? Plot.text(
            cells.filter(({ count }) => count > 0 || shown.length < 6),
            {
              x: "predicted",
              y: "truth",
              text: ({ count }) => String(count),
              fontSize: Math.min(13, (12 * (side - 3)) / digits),
            },
          )
        : null,
    ],
  });
  const cut =
    shown.length < classes.length ? ` Only the ${shown.length} classes with most errors are shown.` : "";
  return figure(
    { ...canvas, width },
    title,
    `Shading follows each true class's share: blue is right, red is wrong.${cut}`,
    [],
    [panel],
  );
}

export interface NamedCurve extends Key {
  readonly curve: Curve;
}

/** For two classes, each method's curve for the second class. */
export function curvesByMethod({ results }: Comparison, methods: readonly MethodName[]): NamedCurve[] {
  return distinctTitles(methods).flatMap((text, m) => {
    const curve = isScored(results[m]) && results[m].curves?.at(-1);
    return curve ? { text, curve, colour: methodColour(m), dashes: methodDashes(m) } : [];
  });
}

/** One method's curves, each class against the rest. With many classes, those that it finds hardest. */
export function curvesByClass({ curves = [] }: Scored, classes: readonly Label[]): NamedCurve[] {
  const all = curves.flatMap((curve, k) =>
    curve ? { text: shorten(classes[k], 24), curve, colour: classColour(k), dashes: methodDashes(k) } : [],
  );
  const hardest = new Set(all.toSorted((a, b) => a.curve.rocArea - b.curve.rocArea).slice(0, 12));
  return all.filter((entry) => hardest.has(entry));
}

export function curvesFigure(
  canvas: Canvas,
  curves: readonly NamedCurve[],
  title: string,
  about: string,
): Figure {
  const width = canvas.width < 440 ? canvas.width : Math.floor(canvas.width / 2);
  const side = Math.min(width - 66, 330);
  const draw = (
    across: string,
    up: string,
    pointsOf: (curve: Curve) => number[][],
    curve: Plot.CurveName,
    guide: Plot.Markish,
  ): Panel =>
    plot(canvas, {
      ...MARGINS,
      marginLeft: 50,
      marginRight: width - 50 - side,
      width,
      height: side + 48,
      inset: 3,
      x: axis(across, [0, 1], side),
      y: axis(up, [0, 1], side, 50),
      marks: [
        Plot.frame({ strokeOpacity: 0.3 }),
        guide,
        curves.map((entry) =>
          Plot.line(pointsOf(entry.curve), {
            curve,
            stroke: entry.colour,
            strokeDasharray: entry.dashes,
            strokeWidth: 1.8,
          }),
        ),
      ],
    });
  const chance = Plot.line(
    [
      [0, 0],
      [1, 1],
    ],
    { strokeOpacity: 0.2, strokeWidth: 1 },
  );
  const panels = [
    draw(
      "false positive rate",
      "recall",
      ({ points }) => [[0, 0], ...points.map((point) => [point.falsePositiveRate, point.recall])],
      "linear",
      chance,
    ),
    draw(
      "recall",
      "precision",
      ({ points }) => [[0, points[0].precision], ...points.map((point) => [point.recall, point.precision])],
      "step-before",
      null,
    ),
  ];
  const keys = curves.map(({ text, curve, ...key }) => ({
    ...key,
    text: `${text} (${curve.rocArea.toFixed(3)}, ${curve.averagePrecision.toFixed(3)})`,
  }));
  return figure(
    canvas,
    title,
    `${about} The areas under the ROC and precision-recall curves are in brackets.`,
    [keys],
    panels,
  );
}
