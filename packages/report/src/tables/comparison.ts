import { say, t } from "@fisherkit/core/messages";
import {
  type Baseline,
  type Comparison,
  featureUseSummary,
  isScored,
  type Scored,
  tuningSummary,
} from "@fisherkit/evaluate";
import { distinctTitles, type MethodName } from "@fisherkit/study/scenes";
import { shortNames } from "../text/names.ts";
import { formatP, formatPercent } from "../text/numbers.ts";
import type { DisplayRow, DisplayTable } from "./table.ts";

const MOST_CLASS_COLUMNS = 12;

/** Says that counts are totals, where they are. */
export function repeatsNote({ repeats }: Pick<Comparison, "repeats">): string | undefined {
  return repeats > 1
    ? t("report.totals", "Counts are totals over {repeats} repeats.", { repeats })
    : undefined;
}

export function baselineTitle(): string {
  return t("report.baseline", "Baseline");
}

/** What the baseline does, in place of a SPEC. */
export function baselineAnswer({ baseline, classes }: Comparison): string {
  return t("report.always", "always {label}", { label: shortNames(classes, 18)[baseline.answer] });
}

function worstClass({ perClass }: Scored | Baseline, names: readonly string[]): string {
  const rates = perClass.map(({ recall }) => 1 - (recall ?? 1));
  const worst = rates.indexOf(Math.max(...rates));
  return rates[worst] === 0 ? "–" : `${names[worst]} (${perClass[worst].errors})`;
}

/** A row for each method, and a last one for the baseline. Each p is against the best method, if there is one. */
export function comparisonTable(comparison: Comparison, methods: readonly MethodName[]): DisplayTable {
  const { classes, results, baseline } = comparison;
  const hasCosts = baseline.meanCost !== undefined;
  const isByClass = classes.length <= MOST_CLASS_COLUMNS;
  const names = shortNames(classes, 18);
  const best = results.filter(isScored).find((result) => result.best);
  const figuresOf = (result: Scored | Baseline, p: string): string[] => [
    ...(hasCosts ? [(result.meanCost ?? 0).toFixed(4)] : []),
    formatPercent(result.errorRate),
    `${formatPercent(result.interval[0]).slice(0, -1)}–${formatPercent(result.interval[1])}`,
    ...(best ? [p] : []),
    String(result.errors),
    ...(isByClass ? result.perClass.map(({ errors }) => String(errors)) : [worstClass(result, names)]),
  ];
  const rows = results.map((result, m): DisplayRow => {
    const { title, spec } = methods[m];
    if (!isScored(result)) return { cells: [title, spec], remark: say(result.refusal.detail) };
    const p = result.best ? t("report.best", "best") : formatP(result.pAgainstBest);
    return { cells: [title, spec, ...figuresOf(result, p)], isBest: result.best };
  });
  const baselineCells = [
    baselineTitle(),
    baselineAnswer(comparison),
    ...figuresOf(baseline, formatP(best?.pAgainstBaseline ?? 1)),
  ];
  const errorColumns = [
    t("report.all", "all"),
    ...(isByClass ? names : [t("report.worst-class", "worst class")]),
  ];
  return {
    head: [
      t("report.method", "Method"),
      "SPEC",
      ...(hasCosts ? [t("report.mean-cost", "Mean cost")] : []),
      t("report.error", "Error"),
      t("report.interval", "95% interval"),
      ...(best ? ["p"] : []),
      ...errorColumns,
    ],
    textColumns: 2,
    group: { title: t("report.errors-by-class", "Errors by true class"), columns: errorColumns.length },
    rows: [...rows, { cells: baselineCells, isBaseline: true }],
    footnote: repeatsNote(comparison),
  };
}

/** What was done to cope with the data, and what tuning and selection chose. A note that methods share is given once. */
export function fitNotes({ results }: Comparison, methods: readonly MethodName[]): string[] {
  const titles = distinctTitles(methods);
  const owners = new Map<string, string[]>();
  for (const [m, result] of results.entries()) {
    if (!isScored(result)) continue;
    const { tuning, featureUse, noteMessages } = result;
    const choices = [tuning && tuningSummary(tuning), featureUse && featureUseSummary(featureUse)];
    for (const note of [...choices, ...noteMessages].flatMap((text) => (text ? say(text) : [])))
      owners.set(note, [...(owners.get(note) ?? []), titles[m]]);
  }
  return [...owners].map(([note, names]) => t("report.note-of", "{names}: {note}", { names, note }));
}
