import { t } from "@fisherkit/core/messages";
import type { FeatureUse } from "@fisherkit/evaluate";
import * as Plot from "@observablehq/plot";
import { chosenFeaturesTitle, mostChosen } from "../tables/choices.ts";
import { shortNames } from "../text/names.ts";
import { countAxis, MARGINS, namesAxis } from "./axes.ts";
import { type Canvas, type Figure, figure, plot } from "./canvas.ts";
import { classColour, columnsIn, textWidth } from "./style.ts";

export function chosenFeaturesFigure(canvas: Canvas, use: FeatureUse): Figure {
  const { counts, note } = mostChosen(use);
  const names = shortNames(
    counts.map(({ feature }) => feature),
    columnsIn(0.4 * canvas.width),
  );
  const marginLeft = Math.max(...names.map(textWidth)) + 14;
  const label = t("report.times-chosen-of", "times chosen, of {fits}", { fits: use.fits });
  const panel = plot(canvas, {
    ...MARGINS,
    marginLeft,
    width: canvas.width,
    height: 20 * counts.length + 52,
    x: countAxis(label, [0, use.fits], canvas.width - marginLeft),
    y: { ...namesAxis(names), padding: 0.25 },
    marks: [Plot.barX(counts, { x: "fits", y: (_, place) => place, fill: classColour(1) }), Plot.ruleX([0])],
  });
  const meaning = t(
    "report.chosen-afresh",
    "The features are chosen again from the training rows of each fit. One that is seldom chosen may be chance.",
  );
  return figure(canvas, chosenFeaturesTitle(), [meaning, note], [], [panel]);
}
