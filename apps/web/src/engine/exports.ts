import { type ClassifierModel, fail } from "@fisherkit/core";
import { isScored } from "@fisherkit/evaluate";
import {
  csvLine,
  describeReading,
  openLike,
  predictionsCsv,
  type ReadOptions,
  type Source,
} from "@fisherkit/io";
import { planeChoices } from "@fisherkit/methods";
import { type DisplayTable, decisionFacts, planesOf, type Study, studyOf } from "@fisherkit/report";
import { priorsAmong } from "../state/choices.ts";
import type { Drawing } from "../state/settings.ts";
import { planeOf } from "./analyse.ts";
import { drawingSource, fileSource } from "./data.ts";
import { mistakesOf } from "./details.ts";
import { readModel } from "./saved-model.ts";
import { sessionOf } from "./session.ts";
import type { Facts, Job } from "./types.ts";

async function selectedModel(job: Job): Promise<ClassifierModel> {
  const { entries } = await sessionOf(job);
  return (
    entries[job.settings.selected]?.model ??
    fail("UNSUITABLE_DATA", "The selected method could not be fitted. Select another.")
  );
}

export async function modelFile(job: Job): Promise<Blob> {
  return new Blob([JSON.stringify(await selectedModel(job)), "\n"], { type: "application/json" });
}

async function predictions(
  model: ClassifierModel,
  sources: readonly Source[],
  { encoding, sheet }: ReadOptions,
): Promise<Blob> {
  const parts: string[] = [];
  for await (const text of predictionsCsv(
    model,
    await openLike(model, sources, { encoding, sheet, labels: "none" }),
  ))
    parts.push(text);
  return new Blob(parts, { type: "text/csv" });
}

/** For `file`, or else for the test file, or else for the training rows. */
export async function predictionsFile(job: Job, file?: File): Promise<Blob> {
  const { loaded } = await sessionOf(job);
  const sources = file ? [fileSource({ file, label: "" })] : (loaded.test ?? loaded).sources;
  return predictions(
    await selectedModel(job),
    sources,
    file ? { encoding: loaded.options.encoding } : loaded.options,
  );
}

export async function savedPredictionsFile(savedModel: File, file: File): Promise<Blob> {
  return predictions(await readModel(savedModel), [fileSource({ file, label: "" })], {});
}

export function pointsFile(drawing: Drawing): Blob {
  const { header, rows } = drawingSource(drawing);
  return new Blob([header, ...rows].map(csvLine), { type: "text/csv" });
}

export async function study(
  job: Job,
): Promise<{ study: Study; facts: Facts; mistakes: (DisplayTable | undefined)[] }> {
  const session = await sessionOf(job);
  const { loaded, entries, comparison, refusal, testedBy, methods, costs } = session;
  if (!comparison?.results.some(isScored))
    fail("UNSUITABLE_DATA", refusal ?? "No method could be fitted, so there is nothing to report.");
  const { plane } = job.settings.plane ? planeOf(loaded.subject, job.settings.plane) : {};
  return {
    study: studyOf(
      loaded.subject,
      comparison,
      entries,
      plane ? [plane] : planesOf(loaded.subject, planeChoices),
    ),
    facts: [
      ...describeReading(loaded.summary),
      ["Tested by", testedBy],
      ...decisionFacts(methods, priorsAmong(job.settings, loaded.data.classes), costs),
    ],
    mistakes: entries.map((_, m) => mistakesOf(session, m)),
  };
}
