import { type Label, type Matrix, momentsOf, totalMean } from "@fisherkit/core";
import { fallingOrder, rowAt, sum, tabulate } from "@fisherkit/core/toolkit";
import { type Subject, sampleNote, sampleRows } from "./subject.ts";

const MOST_FEATURES = 5;
const MOST_ROWS = 400;

export interface MatrixScene {
  readonly features: readonly string[];
  readonly classes: readonly Label[];
  readonly rows: Matrix;
  readonly labels: readonly number[];
  readonly note: string;
}

/** The features' places, from the one whose variance the classes explain most. */
export function tellingFeatures({ rows }: Subject): number[] {
  const moments = momentsOf(rows, "diagonal");
  const centre = totalMean(moments);
  return fallingOrder(
    centre.map((mean, j) => {
      const between = sum(moments.counts.map((count, k) => count * (moments.means[k][j] - mean) ** 2));
      return between / (between + sum(moments.scatters.map((scatter) => scatter[j]))) || 0;
    }),
  );
}

export function matrixScene(subject: Subject): MatrixScene {
  const { features, classes } = subject.moments;
  const shown = tellingFeatures(subject)
    .slice(0, MOST_FEATURES)
    .sort((a, b) => a - b);
  const sample = sampleRows(subject.rows, MOST_ROWS);
  const cut =
    shown.length < features.length
      ? ` These are the ${shown.length} of ${features.length} features that separate the classes best on their own.`
      : "";
  return {
    features: shown.map((j) => features[j]),
    classes,
    rows: tabulate(sample.rows, (i) => rowAt(sample, i)).map((row) => shown.map((j) => row[j])),
    labels: [...(sample.labels ?? [])],
    note: cut + sampleNote(subject, sample.rows),
  };
}
