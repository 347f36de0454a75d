// Figures of the features themselves. They are apart from the others so that a page can load them on demand.
import type { FeatureScene } from "@fisherkit/study/scenes";
import type { Canvas, Figure } from "../figures/canvas.ts";
import { matrixFigure } from "./matrix.ts";
import { sequenceFigure } from "./sequence.ts";
import { picturesFigure } from "./tiles.ts";

/** Draws what `dataScene`, `featureScenes` or `mistakenPictures` gives. */
export function featureFigure(canvas: Canvas, scene: FeatureScene): Figure {
  if (scene.kind === "pictures") return picturesFigure(canvas, scene);
  return scene.kind === "sequence" ? sequenceFigure(canvas, scene) : matrixFigure(canvas, scene);
}
