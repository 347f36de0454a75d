import { t } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import type { Scored } from "@fisherkit/evaluate";
import * as Plot from "@observablehq/plot";
import { predictedHeading, type Testing, trueClassHeading } from "../tables/classes.ts";
import { repeatsNote } from "../tables/comparison.ts";
import { shortNames } from "../text/names.ts";
import { type Canvas, type Figure, figure, plot } from "./canvas.ts";
import { classColour, GREY, textWidth } from "./style.ts";

const MOST_CONFUSED = 40;

/** In pixels. Slanted names need about this much not to touch. */
const LEAST_SIDE = 17;

/** With more classes than this, an empty cell shows no 0. */
const FEW_CLASSES = 5;

export function confusionFigure(
  canvas: Canvas,
  { confusion, perClass }: Scored,
  testing: Testing,
  title: string,
): Figure {
  const { classes } = testing;
  const names = shortNames(classes, canvas.width < 420 ? 10 : 18);
  const namesWidth = Math.max(...names.map(textWidth)) + 36;
  const shown = [...classes.keys()]
    .sort((a, b) => perClass[b].errors - perClass[a].errors)
    .slice(0, Math.min(MOST_CONFUSED, Math.floor((canvas.width - namesWidth) / LEAST_SIDE)))
    .sort((a, b) => a - b);

  const longest = Math.max(...shown.map((k) => textWidth(names[k])));
  const marginLeft = longest + 32;
  const side = Math.min(
    Math.max(64, Math.min(88, longest + 6)),
    (canvas.width - marginLeft - 4) / shown.length,
  );
  const isSlanted = longest > side - 4;
  const marginBottom = 38 + (isSlanted ? longest * 0.72 : 0);
  const cells = shown
    .flatMap((truth) =>
      shown.map((predicted) => ({
        truth,
        predicted,
        count: confusion[truth][predicted],
        share: confusion[truth][predicted] / (sum(confusion[truth]) || 1),
      })),
    )
    .filter(({ count }) => count > 0 || shown.length <= FEW_CLASSES);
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
    x: { ...scale, label: predictedHeading(), tickRotate: isSlanted ? -45 : 0 },
    y: { ...scale, label: trueClassHeading() },
    opacity: { type: "identity" },
    marks: [
      shown.length > FEW_CLASSES ? [Plot.frame({ strokeOpacity: 0.25 }), Plot.gridX(), Plot.gridY()] : null,
      Plot.cell(cells, {
        x: "predicted",
        y: "truth",
        fill: ({ truth, predicted, count }) =>
          count === 0 ? GREY : classColour(truth === predicted ? 1 : 4),
        fillOpacity: ({ share }) => 0.08 + 0.6 * Math.sqrt(share),
      }),
      side > 0.7 * digits + 3
        ? Plot.text(cells, {
            x: "predicted",
            y: "truth",
            text: ({ count }) => String(count),
            fontSize: Math.min(13, (12 * (side - 3)) / digits),
          })
        : null,
    ],
  });
  const caption = [
    t("report.confusion-shading", "Shading follows each true class's share: blue is right, red is wrong."),
    repeatsNote(testing),
    shown.length < classes.length &&
      t("report.most-confused", "Only the {shown} classes with most errors are shown.", {
        shown: shown.length,
      }),
  ];
  return figure({ ...canvas, width }, title, caption, [], [panel]);
}
