import { fail } from "@fisherkit/core";
import { counted, describeReading, predictionsCsv, type Reading } from "@fisherkit/io";
import type { MethodFlags, ReadFlags } from "../flags.ts";
import { inputsOf } from "../input/files.ts";
import { loadPlugins } from "../input/plugins.ts";
import { openMatching } from "../input/reading.ts";
import { readModel } from "../input/saved.ts";
import { writeCsv } from "../output/files.ts";
import { factLines, notify } from "../output/terminal.ts";

interface PredictFlags extends ReadFlags, MethodFlags {
  readonly keep?: readonly string[];
  readonly reject?: number;
  readonly typicality?: boolean;
  readonly output?: string;
}

/** For output that keeps a place for every row. */
export function rowFacts({ summary }: Reading): [string, string][] {
  const facts = describeReading({
    ...summary,
    rows: summary.rows + summary.incomplete,
    classes: [],
    incomplete: 0,
  });
  const columns = summary.missing.map(({ name }) => name).join(", ");
  return summary.incomplete > 0
    ? [...facts, ["Left empty", `${counted(summary.incomplete, "row")} with a missing value (in ${columns})`]]
    : facts;
}

export async function predictCommand(modelPath: string, file: string, flags: PredictFlags): Promise<void> {
  const [saved, input] = await inputsOf([modelPath, file]);
  const model = await readModel(saved, await loadPlugins(flags.plugin));
  if (model.kind !== "classifier")
    fail("BAD_MODEL", `${saved.name} is a model that only projects. Use fisherkit transform with it.`);
  const reading = await openMatching(model, [input], flags, "none");
  let rejected = 0;
  const onRejected = (rows: number): void => {
    rejected = rows;
  };
  await writeCsv(flags.output, predictionsCsv(model, reading, { ...flags, onRejected }));
  const rejections =
    flags.reject === undefined
      ? []
      : [["Rejected", `${counted(rejected, "row")} with typicality below ${flags.reject}`] as const];
  notify(factLines([...rowFacts(reading), ...rejections]));
}
