// One method's results, class by class.
import { t } from "@fisherkit/core/messages";
import type { Comparison, Scored } from "@fisherkit/evaluate";
import { shortNames } from "../text/names.ts";
import { formatPercent } from "../text/numbers.ts";
import { paragraph } from "../text/sentences.ts";
import { repeatsNote } from "./comparison.ts";
import type { DisplayTable } from "./table.ts";

export type Testing = Pick<Comparison, "classes" | "repeats">;

export const trueClassHeading = (): string => t("report.true-class", "True class");
export const predictedHeading = (): string => t("report.predicted", "Predicted");

export function confusionTable({ confusion }: Scored, testing: Testing): DisplayTable {
  const names = shortNames(testing.classes, 18);
  return {
    head: [trueClassHeading(), ...names],
    textColumns: 1,
    group: { title: predictedHeading(), columns: names.length },
    rows: confusion.map((row, k) => ({ cells: [names[k], ...row.map(String)] })),
    footnote: repeatsNote(testing),
  };
}

/** Says that areas are means, where they are. */
export function foldAreasNote(curves: Scored["curves"] = []): string | undefined {
  return curves.some((curve) => curve && curve.folds > 1)
    ? t("report.fold-areas", "Areas are worked out within each fold, and then averaged.")
    : undefined;
}

export function metricsTable(
  { perClass, curves = [], balancedAccuracy }: Scored,
  testing: Testing,
): DisplayTable {
  const names = shortNames(testing.classes, 30);
  const hasAreas = curves.some(Boolean);
  const area = (value: number | undefined): string => value?.toFixed(4) ?? "–";
  const rows = perClass.map(({ tested, precision, recall, specificity, f1 }, k) => ({
    cells: [
      names[k],
      String(tested),
      ...[precision, recall, specificity, f1].map(formatPercent),
      ...(hasAreas ? [area(curves[k]?.rocArea), area(curves[k]?.averagePrecision)] : []),
    ],
  }));
  return {
    head: [
      t("report.class", "Class"),
      t("report.tested", "Tested"),
      t("report.precision", "Precision"),
      t("report.recall", "Recall"),
      t("report.specificity", "Specificity"),
      "F1",
      ...(hasAreas ? [t("report.roc-area", "ROC area"), t("report.pr-area", "PR area")] : []),
    ],
    textColumns: 1,
    rows,
    footnote: paragraph([
      t("report.balanced-accuracy", "The balanced accuracy is {share}.", {
        share: formatPercent(balancedAccuracy),
      }),
      repeatsNote(testing),
      foldAreasNote(curves),
    ]),
  };
}
