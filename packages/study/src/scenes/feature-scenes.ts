// Shows the features in the form that they have: pictures, curves, or neither.

import type { ClassifierModel, Described } from "@fisherkit/core";
import { type MatrixScene, matrixScene } from "./matrix-scene.ts";
import { choosesAxes } from "./model-axes.ts";
import { axisPictures, meanPictures } from "./pictures.ts";
import { rebuiltPictures } from "./rebuilt.ts";
import { axisCurves, meanCurves, type SequenceScene, sequenceOf } from "./sequences.ts";
import { type Subject, unlessRefused } from "./subject.ts";
import { type PicturesScene, pictureSizeOf } from "./tiles.ts";

export type FeatureScene = PicturesScene | SequenceScene | MatrixScene;

/** What the features are together, where that is more than a list. */
export function featureFormOf(data: Described): "pictures" | "sequence" | undefined {
  if (pictureSizeOf(data)) return "pictures";
  return sequenceOf(data.features) && "sequence";
}

/** The classes, before any method is fitted. Two features need nothing but their plane. */
export function dataScene(subject: Subject): FeatureScene | undefined {
  const { moments, rows } = subject;
  const size = pictureSizeOf(moments);
  if (size) return meanPictures(subject, size);
  const sequence = sequenceOf(moments.features);
  if (sequence) return meanCurves(subject, sequence);
  return moments.features.length > 2 && rows.rows > 0 ? matrixScene(subject) : undefined;
}

/** A model's axes as pictures or curves, and a picture rebuilt from them. */
export function featureScenes(subject: Subject, model: ClassifierModel): FeatureScene[] {
  if (!choosesAxes(model)) return [];
  const size = pictureSizeOf(subject.moments);
  if (size) {
    const rebuilt = unlessRefused(() => rebuiltPictures(subject, model, size));
    return [axisPictures(subject, model, size), ...(rebuilt ? [rebuilt] : [])];
  }
  const sequence = sequenceOf(subject.moments.features);
  return sequence ? [axisCurves(model, sequence)] : [];
}
