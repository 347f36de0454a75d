import type { Label } from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import { type Comparison, isScored, type Scored } from "@fisherkit/evaluate";
import { formatP, formatPercent, shorten } from "./format.ts";
import type { DisplayTable } from "./table.ts";

export interface MethodName {
  readonly title: string;
  readonly spec: string;
}

export type Locator = (row: number) => { readonly file: string; readonly line: number };

const MOST_CLASS_COLUMNS = 12;

/** Each method's title. Where two would share one, their options tell them apart, or else their SPECs. */
export function distinctTitles(methods: readonly MethodName[]): string[] {
  const unless = (names: readonly string[], fuller: (method: MethodName) => string): string[] =>
    names.map((name, m) => (names.indexOf(name) === names.lastIndexOf(name) ? name : fuller(methods[m])));
  const withOptions = ({ title, spec }: MethodName): string => {
    const options = spec.split(/\+(?![\d.])/).flatMap((step) => /:(.+)/.exec(step)?.[1] ?? []);
    return options.length > 0 ? `${title} [${options.join(",")}]` : title;
  };
  return unless(
    unless(
      methods.map(({ title }) => title),
      withOptions,
    ),
    ({ spec }) => spec,
  );
}

function worstClass({ perClass }: Scored, classes: readonly Label[]): string {
  const rates = perClass.map(({ recall }) => 1 - (recall ?? 1));
  const worst = rates.indexOf(Math.max(...rates));
  return rates[worst] === 0 ? "–" : `${shorten(classes[worst], 16)} (${perClass[worst].errors})`;
}

export function comparisonTable(
  { classes, results }: Comparison,
  methods: readonly MethodName[],
): DisplayTable {
  const hasCosts = results.some((result) => isScored(result) && result.meanCost !== undefined);
  const byClass = classes.length <= MOST_CLASS_COLUMNS;
  const rows = results.map((result, m) => {
    const names = [methods[m].title, methods[m].spec];
    if (!isScored(result)) return { cells: names, remark: result.refusal.message };
    const cells = [
      ...names,
      ...(hasCosts ? [(result.meanCost ?? 0).toFixed(4)] : []),
      formatPercent(result.errorRate),
      `${formatPercent(result.interval[0]).slice(0, -1)}–${formatPercent(result.interval[1])}`,
      result.best ? "best" : formatP(result.pAgainstBest),
      String(result.errors),
      ...(byClass ? result.perClass.map(({ errors }) => String(errors)) : [worstClass(result, classes)]),
    ];
    return { cells, isBest: result.best };
  });
  const errorColumns = ["all", ...(byClass ? classes.map((label) => shorten(label, 18)) : ["worst class"])];
  return {
    head: [
      "Method",
      "SPEC",
      ...(hasCosts ? ["Mean cost"] : []),
      "Error",
      "95% interval",
      "p",
      ...errorColumns,
    ],
    textColumns: 2,
    group: { title: "Errors by true class", columns: errorColumns.length },
    rows,
  };
}

function inWords(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join("");
}

/** Who is best, and whether that is more than chance. */
export function verdict({ results }: Comparison, methods: readonly MethodName[]): string {
  const titles = distinctTitles(methods);
  const among = (test: (result: Scored) => boolean): string[] =>
    titles.filter((_, m) => isScored(results[m]) && test(results[m]));
  const best = among((result) => result.best);
  const close = among((result) => !result.best && result.pAgainstBest > 0.05);
  const others = among((result) => !result.best);
  if (best.length + others.length < 2) return "";
  const hasCosts = among((result) => result.meanCost !== undefined).length > 0;
  const lead = `${inWords(best)} ${best.length > 1 ? "share" : "has"} the ${hasCosts ? "lowest mean cost" : "fewest errors"}.`;
  if (others.length === 0) return lead;
  if (hasCosts) return `${lead} p is McNemar's test against it, which counts errors and not costs.`;
  const rivals = close.length === others.length && close.length > 1 ? "every other method" : inWords(close);
  return close.length > 0
    ? `${lead} The lead over ${rivals} may be chance (McNemar's p > 0.05).`
    : `${lead} The lead is unlikely to be chance (McNemar's p ≤ 0.05).`;
}

/** What was dropped or shrunk. A note that several methods share is given once. */
export function fitNotes({ results }: Comparison, methods: readonly MethodName[]): string[] {
  const titles = distinctTitles(methods);
  const owners = new Map<string, string[]>();
  for (const [m, result] of results.entries()) {
    for (const note of isScored(result) ? result.notes : [])
      owners.set(note, [...(owners.get(note) ?? []), titles[m]]);
  }
  return [...owners].map(([note, names]) => `${names.join(", ")}: ${note}`);
}

export function confusionTable({ confusion }: Scored, classes: readonly Label[]): DisplayTable {
  const names = classes.map((label) => shorten(label, 18));
  const rows = confusion.map((row, k) => ({ cells: [names[k], ...row.map(String)] }));
  return {
    head: ["True class", ...names],
    textColumns: 1,
    group: { title: "Predicted", columns: names.length },
    rows,
  };
}

export function metricsTable(
  { perClass, curves, balancedAccuracy }: Scored,
  classes: readonly Label[],
): DisplayTable {
  const area = (value: number | undefined): string => value?.toFixed(4) ?? "–";
  const rows = perClass.map(({ tested, precision, recall, specificity, f1 }, k) => ({
    cells: [
      shorten(classes[k], 30),
      String(tested),
      ...[precision, recall, specificity, f1].map(formatPercent),
      ...(curves ? [area(curves[k]?.rocArea), area(curves[k]?.averagePrecision)] : []),
    ],
  }));
  return {
    head: [
      "Class",
      "Tested",
      "Precision",
      "Recall",
      "Specificity",
      "F1",
      ...(curves ? ["ROC area", "PR area"] : []),
    ],
    textColumns: 1,
    rows,
    footnote: `Balanced accuracy ${formatPercent(balancedAccuracy)}.`,
  };
}

/** The misclassified rows, by line, for each kind of mistake. */
export function mistakesTable(
  { mistakes, errors }: Scored,
  classes: readonly Label[],
  locate: Locator,
  most = 20,
): DisplayTable {
  const kinds = new Map<string, { cells: string[]; lines: number[]; order: number }>();
  for (const { row, truth, predicted } of mistakes) {
    const { file, line } = locate(row);
    const key = `${truth} ${predicted} ${file}`;
    const cells = [shorten(classes[truth], 30), shorten(classes[predicted], 30), file];
    if (!kinds.has(key)) kinds.set(key, { cells, lines: [], order: truth * classes.length + predicted });
    kinds.get(key)?.lines.push(line);
  }
  const sorted = [...kinds.values()].sort((a, b) => a.order - b.order);
  const files = new Set(sorted.map(({ cells }) => cells[2]));
  const named = files.size > 1 ? 3 : 2;
  const rows = sorted.map(({ cells, lines }) => ({
    cells: cells.slice(0, named),
    remark: listOf(lines, most),
  }));
  const footnote =
    mistakes.length < errors
      ? `These are the first ${mistakes.length} of the ${errors} errors, from one repeat.`
      : undefined;
  const head =
    files.size > 1
      ? ["True class", "Predicted", "File", "Lines"]
      : ["True class", "Predicted", `Lines of ${[...files]}`];
  return { head, textColumns: head.length, rows, footnote };
}
