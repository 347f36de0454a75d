import {
  type AffineMap,
  type FittedStep,
  type Label,
  type Matrix,
  type ProjectionDefinition,
  totalCovariance,
  totalMean,
} from "@fisherkit/core";
import { covarianceAlong } from "@fisherkit/core/toolkit";
import { type Cloud, cloudOf, ellipseOf, type Point } from "./cloud.ts";
import { pairPlane } from "./plane.ts";
import { type Subject, sampleNote } from "./subject.ts";

export interface StagePanel extends Cloud {
  readonly title: string;
  /** The outline of all the rows together, at one standard deviation. */
  readonly outline: readonly Point[];
  readonly covariance: Matrix;
}

export interface StagesScene {
  readonly classes: readonly Label[];
  readonly panels: readonly StagePanel[];
  readonly note: string;
}

/** The rows before a projection and after each of its stages, if it has any. */
export function stagesScene(subject: Subject, { plugin, parameters }: FittedStep): StagesScene | undefined {
  const { moments } = subject;
  const stages = (plugin as ProjectionDefinition).stages?.(parameters as AffineMap) ?? [];
  if (stages.length === 0 || stages.some(({ axes }) => axes.length < 2)) return undefined;
  const covariance = totalCovariance(moments);
  const panel = (
    title: string,
    centre: AffineMap["centre"],
    axes: Matrix,
    labels: readonly [string, string],
  ): StagePanel => {
    const cloud = cloudOf(subject, { centre, axes }, labels, { aspect: 1, equal: true });
    const along = covarianceAlong(axes, covariance);
    return {
      ...cloud,
      title,
      covariance: along,
      outline: ellipseOf(totalMean({ ...moments, means: cloud.means }), along),
    };
  };
  // Constant features would make an empty first panel.
  const varying = [...moments.features.keys()].filter((j) => covariance[j][j] > 0);
  const raw = pairPlane(moments, varying[0], varying[1]);
  const panels = [
    panel("Raw", raw.centre, raw.axes, raw.labels),
    ...stages.map(({ title, axes }) =>
      panel(String(title), (parameters as AffineMap).centre, axes.slice(0, 2), ["axis1", "axis2"]),
    ),
  ];
  const cut =
    moments.features.length > 2 ? ` Each panel shows two of the ${moments.features.length} coordinates.` : "";
  return { classes: moments.classes, panels, note: cut + sampleNote(subject, panels[0].dots.length) };
}
