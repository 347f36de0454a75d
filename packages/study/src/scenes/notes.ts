// Sentences for captions, each in a list that is empty where it does not apply.
import { t } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import type { Subject } from "./subject.ts";

/** Sentences on how the rows that are drawn differ from the data. */
export function rowNotes({ moments, rows: sample, rowNumbers, isFilled }: Subject, drawn: number): string[] {
  const rows = rowNumbers ? Math.round(sum(moments.counts)) : sample.rows;
  const notes: string[] = [];
  if (drawn < rows) {
    notes.push(
      t("scenes.sample", "A sample of {drawn, number} of the {rows, number} rows is drawn.", { drawn, rows }),
    );
  }
  if (isFilled) notes.push(t("scenes.filled", "A missing value is drawn at its feature's mean."));
  return notes;
}

/** For a figure whose axes were fitted to the classes. With enough features, such axes separate even noise. */
export function overfittingNotes({ moments }: Subject): string[] {
  if (2 * moments.features.length < sum(moments.counts)) return [];
  return [
    t(
      "scenes.overfitting",
      "With so few rows for their features, these training rows look better separated than new rows would.",
    ),
  ];
}

export function firstClassesNotes(shown: number, classes: number): string[] {
  return shown < classes
    ? [
        t("scenes.first-classes", "Only the first {shown} of the {classes} classes are drawn.", {
          shown,
          classes,
        }),
      ]
    : [];
}

export function firstAxesNotes(shown: number, axes: number): string[] {
  return shown < axes
    ? [t("scenes.first-axes", "These are the first {shown} of {axes} axes.", { shown, axes })]
    : [];
}
