import { needsOf } from "@fisherkit/core";
import type { MethodFlags, ReadFlags } from "../flags.ts";
import { inputsOf } from "../input/files.ts";
import { checkOutput, writeJson } from "../output/files.ts";
import { factLines, notify } from "../output/terminal.ts";
import { fitFrom } from "./fitting.ts";

interface FitFlags extends ReadFlags, MethodFlags {
  readonly method: string;
  readonly output: string;
}

export async function fitCommand(data: readonly string[], flags: FitFlags): Promise<void> {
  const inputs = await inputsOf(data);
  checkOutput(flags.output);
  const { model, facts } = await fitFrom(inputs, flags.method, flags);
  await writeJson(flags.output, model);
  const warning = needsOf(model.steps).rows
    ? " (a method that learns from rows may keep them in this file)"
    : "";
  notify(
    factLines([
      ...facts,
      ...model.notes.map((note) => ["Note", note] as const),
      ["Saved", flags.output + warning],
    ]),
  );
}
