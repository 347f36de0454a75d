import { fail, type Label, loadModel, needsOf, type Plugin, type ProjectionModel } from "@fisherkit/core";
import { isSupervised } from "@fisherkit/core/toolkit";
import { projectionsCsv } from "@fisherkit/io";
import { methodOf } from "@fisherkit/methods";
import { decisionFacts } from "@fisherkit/report";
import type { MethodFlags, ReadFlags } from "../flags.ts";
import { type Input, inputsOf } from "../input/files.ts";
import { loadPlugins } from "../input/plugins.ts";
import { openMatching, openTraining } from "../input/reading.ts";
import { readModel, savedKind } from "../input/saved.ts";
import { readAll } from "../input/training.ts";
import { checkOutput, writeCsv } from "../output/files.ts";
import { factLines, notify } from "../output/terminal.ts";
import { checkPriors } from "./fitting.ts";
import { rowFacts } from "./predict.ts";

interface TransformFlags extends ReadFlags, MethodFlags {
  readonly method?: string;
  readonly keep?: readonly string[];
  readonly output?: string;
}

async function withSavedModel(
  [saved, ...inputs]: readonly Input[],
  flags: TransformFlags,
  plugins: readonly Plugin[],
): Promise<void> {
  const unused = (["method", "priors", "features", "ignore"] as const).find((name) => flags[name]);
  if (unused) fail("BAD_OPTION", `--${unused} cannot change a saved model. Give it to fit.`);
  const whole = await readModel(saved, plugins);
  const json = whole.toJSON();
  const steps = whole.kind === "classifier" ? json.steps.slice(0, -1) : json.steps;
  if (steps.length === 0)
    fail("BAD_MODEL", `${saved.name} is a model with no projection. Use fisherkit predict with it.`);
  const model = loadModel({ ...json, steps }, plugins) as ProjectionModel<Label, unknown>;
  const reading = await openMatching(model, inputs, flags, "optional");
  await writeCsv(flags.output, projectionsCsv(model, reading));
  notify(factLines(rowFacts(reading)));
}

export async function transformCommand(data: readonly string[], flags: TransformFlags): Promise<void> {
  const inputs = await inputsOf(data);
  const plugins = await loadPlugins(flags.plugin);
  if (flags.output && flags.output !== "-") checkOutput(flags.output);
  if ((await savedKind(inputs[0])) === "model") return withSavedModel(inputs, flags, plugins);

  const method = methodOf(
    flags.method ?? fail("BAD_OPTION", "Give --method SPEC, or a saved model before the table."),
    { plugins, priors: flags.priors },
  );
  const { learner } = method;
  if (learner.kind !== "projection") {
    fail(
      "BAD_PIPELINE",
      `${method.spec} ends in a classifier, which gives no axes. See fisherkit methods for the projections.`,
    );
  }
  const supervised = learner.steps.some(isSupervised);
  const training = await openTraining(inputs, flags, supervised ? "required" : "optional");
  const { data: rows, facts } = await readAll(training, needsOf(learner.steps));
  if (supervised) checkPriors(rows, flags);
  const model = learner.fit(rows);
  // A row without a label did not train the projection, but it can still be projected.
  const reading = supervised ? await openMatching(model, inputs, flags, "optional") : training;
  await writeCsv(flags.output, projectionsCsv(model, reading));
  notify(
    factLines([
      ...facts,
      ...decisionFacts([method], flags.priors, []),
      ...model.notes.map((note) => ["Note", note] as const),
    ]),
  );
}
