import { t } from "@fisherkit/core/messages";
import { type MatrixScene, rangeOf } from "@fisherkit/study/scenes";
import * as Plot from "@observablehq/plot";
import { type Canvas, classKeys, classStyles, type Figure, figure, plot } from "../figures/canvas.ts";
import { classDots } from "../figures/dots.ts";
import { columnsIn } from "../figures/style.ts";
import { shortNames } from "../text/names.ts";
import { formatNumber } from "../text/numbers.ts";

/** Every pair of a few features. The diagonal names each one and gives its range. */
export function matrixFigure(
  canvas: Canvas,
  { features, classes, rows, labels, notes }: MatrixScene,
): Figure {
  const side = Math.floor(canvas.width / features.length);
  const isSmall = side < 110;
  const names = shortNames(features, columnsIn(0.9 * side));
  const styles = classStyles(canvas, classes);
  const columns = features.map((_, j) => rows.map((row) => row[j]));
  const nameMarks = (j: number): Plot.Markish => {
    const [low, high] = rangeOf(columns[j], 0).map((end) => formatNumber(end, 4));
    const range = t("report.range", "{low} to {high}", { low, high });
    return [
      Plot.text([names[j]], { frameAnchor: "middle", dy: -8, fontWeight: 600 }),
      Plot.text([range], { frameAnchor: "middle", dy: 10, fontSize: isSmall ? 9 : 11, fillOpacity: 0.75 }),
    ];
  };
  const dotMarks = (across: number, up: number): Plot.Markish =>
    classDots(
      rows.map((row, i) => ({ at: [row[across], row[up]], k: labels[i] })),
      styles,
      isSmall ? 1.3 : 1.9,
    );
  const panels = features.flatMap((_, up) =>
    features.map((_, across) => {
      const [x, y] = [across, up].map((j) => ({ domain: rangeOf(columns[j]), axis: null }));
      const marks = [
        Plot.frame({ strokeOpacity: 0.25 }),
        across === up ? nameMarks(up) : dotMarks(across, up),
      ];
      return plot(canvas, { width: side, height: side, margin: 2, x, y, marks });
    }),
  );
  return figure(
    { ...canvas, width: side * features.length },
    t("report.scatter-matrix", "Scatter matrix"),
    [
      t("report.scatter-matrix-panels", "A panel has its column's feature across and its row's feature up."),
      ...notes,
    ],
    [classKeys(canvas, classes)],
    panels,
  );
}
