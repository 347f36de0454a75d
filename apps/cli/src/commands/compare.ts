import { fail } from "@fisherkit/core";
import { isScored, type Refused } from "@fisherkit/evaluate";
import { locate } from "@fisherkit/io";
import {
  comparisonTable,
  confusionTable,
  fitNotes,
  metricsTable,
  mistakesTable,
  printable,
  verdict,
} from "@fisherkit/report";
import { inputsOf } from "../input/files.ts";
import { loadPlugins } from "../input/plugins.ts";
import { checkOutput } from "../output/files.ts";
import { tableLines } from "../output/table.ts";
import { factLines, notify, paint, print, printJson } from "../output/terminal.ts";
import { type CompareFlags, type Run, runComparison } from "./compare-run.ts";

function jsonOf({
  comparison: { classes, results, curveSample },
  methods,
  training,
  tested,
  testedBy,
}: Run): object {
  const { rows, features, leftOut, incomplete } = training.summary;
  const origins = tested.summary;
  const described = results.map((result, m) => {
    const named = { method: methods[m].spec, title: methods[m].title };
    if (!isScored(result)) return { ...named, refusal: result.refusal };
    const { perClass, curves, mistakes, ...figures } = result;
    return {
      ...named,
      ...figures,
      perClass: perClass.map((metrics, k) => ({
        class: classes[k],
        ...metrics,
        rocArea: curves?.[k]?.rocArea ?? null,
        averagePrecision: curves?.[k]?.averagePrecision ?? null,
      })),
      misclassified: mistakes.map(({ row, truth, predicted }) => ({
        ...locate(origins, row),
        truth: classes[truth],
        predicted: classes[predicted],
      })),
    };
  });
  return {
    rows,
    features,
    classes,
    leftOut,
    incompleteRows: incomplete,
    testedBy,
    curveSample,
    results: described,
  };
}

function detailLines({ comparison: { classes, results }, methods, tested }: Run): string[] {
  const origins = tested.summary;
  return results.flatMap((result, m) => {
    if (!isScored(result)) return [];
    const tables = [
      ...(classes.length <= 40 ? [confusionTable(result, classes)] : []),
      metricsTable(result, classes),
      ...(result.mistakes.length > 0
        ? [mistakesTable(result, classes, (row) => locate(origins, row), 50)]
        : []),
    ];
    return [
      "",
      paint(["bold", "green"], printable(`── ${methods[m].title} (${methods[m].spec}) ──`)),
      ...tables.flatMap((table) => [...tableLines(table), ""]).slice(0, -1),
    ];
  });
}

function textOf(run: Run, { details }: CompareFlags): string[] {
  const { comparison, methods, facts } = run;
  const conclusion = verdict(comparison, methods);
  return [
    ...factLines(facts, (label) => paint("dim", label)),
    "",
    ...tableLines(comparisonTable(comparison, methods)),
    ...(conclusion ? ["", `* ${printable(conclusion)}`] : []),
    ...fitNotes(comparison, methods).map((note) => `  ${paint("yellow", printable(note))}`),
    ...(details ? detailLines(run) : []),
  ];
}

export async function compareCommand(data: readonly string[], flags: CompareFlags): Promise<void> {
  const inputs = await inputsOf(data);
  const tests = await inputsOf(flags.test ?? []);
  const plugins = await loadPlugins(flags.plugin);
  if (flags.report) checkOutput(flags.report);
  if (flags.plane && !flags.report && !flags.figures)
    fail("BAD_OPTION", "--plane is for the figures of --report or --figures.");
  const run = await runComparison(inputs, tests, plugins, flags);
  const { results } = run.comparison;
  if (!results.some(isScored)) {
    const refusals = (results as readonly Refused[]).map(({ refusal }) => refusal);
    const reasons = [...new Set(refusals.map(({ message }) => message))];
    fail(
      refusals[0].code,
      `${results.length > 1 ? "No method" : run.methods[0].spec} ${results.length > 1 ? "can" : "cannot"} be fitted. ${reasons.slice(0, 3).join(" ")}`,
    );
  }
  // Files come first, so that a reader who closes the pipe early does not cut them short.
  const written =
    flags.report || flags.figures ? await (await import("./compare-report.ts")).writeReport(run, flags) : [];
  if (flags.json) {
    notify([...factLines(run.facts), ...fitNotes(run.comparison, run.methods)]);
    printJson(jsonOf(run));
  } else print(textOf(run, flags));
  notify(written);
}
