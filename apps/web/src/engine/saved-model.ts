// A model from a file. It is used as it is, and never fitted again.
import { type ClassifierModel, explain } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { isScored } from "@fisherkit/evaluate";
import { formatSpec } from "@fisherkit/methods";
import { formatPercent } from "@fisherkit/report";
import { compareSaved, type Fact, readClassifier } from "@fisherkit/study";
import { featureFormOf } from "@fisherkit/study/scenes";
import { dataKey, fileSource, requestOf } from "./data.ts";
import { exportsOf } from "./exports.ts";
import { hostFor } from "./host.ts";
import { latest } from "./latest.ts";
import { type Outcome, outcomeOf } from "./session.ts";
import type { Job, SavedModelFacts } from "./types.ts";
import { workingOf } from "./working.ts";

export const keyOfFile = ({ name, size, lastModified }: File): string =>
  JSON.stringify([name, size, lastModified]);

const lastModel = latest<ClassifierModel>(1);
const lastTest = latest<Outcome<Fact[]>>(1);

export function readSavedModel(file: File): Promise<ClassifierModel> {
  return lastModel(keyOfFile(file), () => readClassifier(fileSource(file.name, file)));
}

/** On the test file where that is in use, and otherwise on all the rows. */
async function testedFacts(name: string, model: ClassifierModel, job: Job): Promise<Outcome<Fact[]>> {
  const request = await requestOf(job);
  const files = job.settings.testing === "test" ? { ...request, ...request.test } : request;
  const { value, refusal } = await outcomeOf(() => compareSaved([{ name, model }], files, hostFor(files)));
  if (refusal !== undefined) return { refusal };
  const [result] = value.comparison.results;
  if (!isScored(result)) return { refusal: result.refusal.detail };
  const errors = message(
    "web.saved-errors",
    "{errors, plural, one {# error} other {# errors}} in {rows, plural, one {# row} other {# rows}}, {share}",
    { errors: result.errors, rows: result.tested, share: formatPercent(result.errorRate) },
  );
  return { value: [...value.facts, [message("web.on-your-data", "On your data"), errors]] };
}

export async function savedModelFacts(file: File, job: Job, hasData: boolean): Promise<SavedModelFacts> {
  const { value: model, refusal } = await outcomeOf(() => readSavedModel(file));
  if (!model) return { facts: [], refusal };
  const key = keyOfFile(file) + dataKey(job) + (job.settings.testing === "test");
  const tested = hasData ? await lastTest(key, () => testedFacts(file.name, model, job)) : undefined;
  return {
    facts: [
      [message("web.file", "File"), file.name],
      [message("web.method", "Method"), formatSpec(model.steps)],
      ...(tested?.value ?? []),
    ],
    refusal:
      tested?.refusal &&
      message("web.saved-untested", "It cannot be tested on these data. {why}", { why: tested.refusal }),
    model: {
      working: workingOf(explain(model), "saved", job.opened),
      exports: await exportsOf(model),
      takesPictures: featureFormOf(model) === "pictures",
    },
  };
}
