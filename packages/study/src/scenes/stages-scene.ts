import {
  type AffineMap,
  type ClassifierModel,
  type Label,
  type Matrix,
  type ProjectionDefinition,
  totalCovariance,
  totalMean,
} from "@fisherkit/core";
import { say, t } from "@fisherkit/core/messages";
import { numberedNames, projectMoments, totalVariances } from "@fisherkit/core/toolkit";
import { type Cloud, cloudOf } from "./cloud.ts";
import { ellipseOf, type Point } from "./geometry.ts";
import { preparingSteps, transformsOf, weightsOnFeatures } from "./model-axes.ts";
import { rowNotes } from "./notes.ts";
import { pairPlane } from "./plane.ts";
import type { Subject } from "./subject.ts";

export interface StagePanel extends Cloud {
  readonly title: string;
  /** The outline of all the rows together, at one standard deviation. */
  readonly outline: readonly Point[];
  readonly covariance: Matrix;
}

export interface StagesScene {
  readonly classes: readonly Label[];
  readonly panels: readonly StagePanel[];
  readonly notes?: readonly string[];
}

function panelOf(subject: Subject, title: string, map: AffineMap, labels: Cloud["labels"]): StagePanel {
  const cloud = cloudOf(subject, map, labels, { aspect: 1, equal: true });
  const covariance = totalCovariance(projectMoments(subject.moments, map, "pooled"));
  const outline = ellipseOf(totalMean({ ...subject.moments, means: cloud.means }), covariance);
  return { ...cloud, title, covariance, outline };
}

/** The rows before a projection and after each of its stages, if the model has such a projection. */
export function stagesScene(subject: Subject, model: ClassifierModel): StagesScene | undefined {
  const { moments } = subject;
  const width = moments.features.length;
  const steps = preparingSteps(model);
  const place = steps.findIndex(({ plugin }) => "stages" in plugin);
  if (place < 0) return undefined;
  const { plugin, parameters } = steps[place];
  const stages = (plugin as ProjectionDefinition).stages?.(parameters as AffineMap) ?? [];
  // Constant features would make an empty first panel.
  const used = new Set(model.usedFeatures);
  const varying = totalVariances(moments).flatMap((variance, j) =>
    variance > 0 && used.has(moments.features[j]) ? j : [],
  );
  if (stages.length === 0 || varying.length < 2 || stages.some(({ axes }) => axes.length < 2))
    return undefined;
  const earlier = transformsOf(steps.slice(0, place));
  const raw = pairPlane(subject, varying[0], varying[1]);
  const [first, second] = numberedNames("axis", 2);
  const panels = [
    panelOf(subject, t("scenes.raw", "Raw"), raw, raw.labels),
    ...stages.map(({ title, axes }) => {
      const shown = axes.slice(0, 2).map((axis) => weightsOnFeatures(earlier, axis, width));
      return panelOf(subject, say(title), { centre: totalMean(moments), axes: shown }, [first, second]);
    }),
  ];
  const hidden =
    width > 2 ? [t("scenes.two-coordinates", "Each panel shows only two of the coordinates.")] : [];
  return {
    classes: moments.classes,
    panels,
    notes: [...hidden, ...rowNotes(subject, panels[0].dots.length)],
  };
}
