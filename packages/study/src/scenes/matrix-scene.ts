import type { Label, Matrix } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { tabulate } from "@fisherkit/core/toolkit";
import { mostSeparatingFeatures } from "./choose-plane.ts";
import { rowNotes } from "./notes.ts";
import { type Subject, sampleRows } from "./subject.ts";

const MOST_FEATURES = 5;
const MOST_ROWS = 400;

/** Every pair of a few features. */
export interface MatrixScene {
  readonly kind: "matrix";
  readonly features: readonly string[];
  readonly classes: readonly Label[];
  readonly rows: Matrix;
  readonly labels: readonly number[];
  readonly notes: readonly string[];
}

export function matrixScene(subject: Subject): MatrixScene {
  const { features, classes } = subject.moments;
  const shown = mostSeparatingFeatures(subject)
    .slice(0, MOST_FEATURES)
    .sort((a, b) => a - b);
  const { values, rows, columns, labels = [] } = sampleRows(subject.rows, MOST_ROWS);
  const choice = t(
    "scenes.best-features",
    "These are the {shown} of {features} features that separate the classes best on their own.",
    { shown: shown.length, features: features.length },
  );
  return {
    kind: "matrix",
    features: shown.map((j) => features[j]),
    classes,
    rows: tabulate(rows, (i) => shown.map((j) => values[i * columns + j])),
    labels: [...labels],
    notes: [...(shown.length < features.length ? [choice] : []), ...rowNotes(subject, rows)],
  };
}
