import { type Moments, saveMoments } from "@fisherkit/core";
import type { ReadFlags } from "../flags.ts";
import { inputsOf } from "../input/files.ts";
import { readTraining } from "../input/training.ts";
import { checkOutput, writeJson } from "../output/files.ts";
import { factLines, notify } from "../output/terminal.ts";

export async function summarizeCommand(
  data: readonly string[],
  flags: ReadFlags & { readonly output: string },
): Promise<void> {
  const inputs = await inputsOf(data);
  checkOutput(flags.output);
  const { data: moments, facts } = await readTraining(inputs, flags, { rows: false, spread: "class" });
  await writeJson(flags.output, saveMoments(moments as Moments));
  notify(factLines([...facts, ["Saved", flags.output]]));
}
