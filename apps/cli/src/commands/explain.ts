import { type Explanation, explain, fail, type WorkingTable } from "@fisherkit/core";
import { formatSpec } from "@fisherkit/methods";
import { formulaText, printable, ruleLines, withPValues, workingTable } from "@fisherkit/report";
import type { MethodFlags, ReadFlags } from "../flags.ts";
import { inputsOf } from "../input/files.ts";
import { loadPlugins } from "../input/plugins.ts";
import { readModel, savedKind } from "../input/saved.ts";
import type { Facts } from "../input/training.ts";
import { wrappedTableLines } from "../output/table.ts";
import { factLines, notify, paint, print, printJson } from "../output/terminal.ts";
import { fitFrom } from "./fitting.ts";

interface ExplainFlags extends ReadFlags, MethodFlags {
  readonly method?: string;
  readonly json?: boolean;
}

const LIMITS = { rows: 30, columns: 16 };

function workingLines(table: WorkingTable): string[] {
  const formula = table.formula ? `   ${paint("cyan", printable(formulaText(table.formula)))}` : "";
  const meaning = table.meaning ? [`  ${paint("dim", printable(table.meaning))}`] : [];
  return [
    "",
    paint("bold", printable(table.title)) + formula,
    ...wrappedTableLines(workingTable(table, LIMITS)),
    ...meaning,
  ];
}

function explanationLines(explanation: Explanation): string[] {
  const heading = (text: string): string[] => ["", paint(["bold", "green"], `── ${printable(text)} ──`)];
  const steps = explanation.steps.flatMap(({ title, description, notes, tables }, place, all) => [
    ...heading(all.length > 1 ? `Step ${place + 1}: ${title}` : title),
    `${printable(description)}.`,
    ...notes.map((note) => paint("yellow", printable(note))),
    ...tables.flatMap(workingLines),
  ]);
  const rule = ruleLines(explanation).map((line) => `  ${printable(line)}`);
  return [...steps, ...(rule.length > 0 ? [...heading("The decision rule"), ...rule] : [])];
}

async function explanationOf(
  data: readonly string[],
  flags: ExplainFlags,
): Promise<{ spec: string; explanation: Explanation; facts: Facts }> {
  const inputs = await inputsOf(data);
  if ((await savedKind(inputs[0])) === "model") {
    if (inputs.length > 1 || flags.method || flags.priors || flags.cost)
      fail("BAD_OPTION", "A saved model is explained alone, as it was fitted.");
    const model = await readModel(inputs[0], await loadPlugins(flags.plugin));
    const spec = formatSpec(model.steps);
    return { spec, explanation: explain(model), facts: [["Model", `${inputs[0].name} (${spec})`]] };
  }
  const spec =
    flags.method ??
    fail("BAD_OPTION", "Give --method SPEC, as in --method fisher. See fisherkit methods for the list.");
  const { model, method, data: training, facts } = await fitFrom(inputs, spec, flags, true);
  return { spec: method.spec, explanation: explain(model, training), facts };
}

export async function explainCommand(data: readonly string[], flags: ExplainFlags): Promise<void> {
  const { spec, explanation, facts } = await explanationOf(data, flags);
  if (flags.json) {
    notify(factLines(facts));
    printJson({ method: spec, ...withPValues(explanation), ruleText: ruleLines(explanation) });
  } else print([...factLines(facts, (label) => paint("dim", label)), ...explanationLines(explanation)]);
}
