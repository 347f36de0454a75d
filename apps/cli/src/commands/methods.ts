import type { Plugin } from "@fisherkit/core";
import { byOptions, describeKinds, kindsOf, titleOf } from "@fisherkit/core/toolkit";
import { findPlugin, formatValue } from "@fisherkit/methods";
import { printable } from "@fisherkit/report";
import type { MethodFlags } from "../flags.ts";
import { loadPlugins } from "../input/plugins.ts";
import { tableLines } from "../output/table.ts";
import { factLines, paint, print } from "../output/terminal.ts";

function listLines(plugins: readonly Plugin[]): string[] {
  const group = (kind: Plugin["kind"], heading: string): string[] => {
    const rows = plugins
      .filter((plugin) => plugin.kind === kind)
      .map(({ id, description }) => ({ cells: [id.padEnd(11), description] }));
    return [...tableLines({ head: [heading, ""], textColumns: 2, rows }), ""];
  };
  return [
    ...group("classifier", "Classifiers"),
    ...group("projection", "Projections"),
    "Join steps with + and set options after a colon, as in kl-pca:components=2+knn:k=3.",
    "See a method's options with fisherkit methods ID.",
  ];
}

function pluginLines(plugin: Plugin): string[] {
  const [step] = plugin().steps;
  const invariances = byOptions(plugin.invariances ?? [], step.options);
  const gives =
    plugin.kind === "classifier"
      ? ["scores", plugin.probabilities && "probabilities", plugin.typicality && "typicality"]
      : ["axes", plugin.inverse && "an inverse"];
  const options = Object.entries(plugin.options).flatMap(([name, schema]) => [
    "",
    `  ${paint("bold", name)}: ${printable(describeKinds(kindsOf(schema)))}${schema.default === undefined ? "" : ` (default ${printable(formatValue(schema.default))})`}`,
    `    ${printable(schema.description)}.`,
  ]);
  return [
    `${paint("bold", plugin.id)}: ${printable(titleOf(step))}, a ${plugin.kind}`,
    `${printable(plugin.description)}.`,
    "",
    ...factLines([
      ["Learns from", plugin.needs === "rows" ? "the rows themselves" : "each class's moments"],
      ["Gives", gives.filter(Boolean).join(", ")],
      ...(invariances.length > 0
        ? [["Invariant to", `${invariances.join(", ")} changes of the features`] as const]
        : []),
    ]),
    ...(options.length > 0 ? ["", "Options:", ...options.slice(1)] : ["", "It has no options."]),
  ];
}

export async function methodsCommand(id: string | undefined, flags: MethodFlags): Promise<void> {
  const plugins = await loadPlugins(flags.plugin);
  print(id === undefined ? listLines(plugins) : pluginLines(findPlugin(id, plugins)));
}
