import { basename, join } from "node:path";
import { type Dataset, dataset, fail } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { matchColumns, rowAt, sum } from "@fisherkit/core/toolkit";
import { isScored, momentsOfBatches } from "@fisherkit/evaluate";
import { counted, locate } from "@fisherkit/io";
import { planeChoices } from "@fisherkit/methods";
import {
  fitToAll,
  MOST_BINNED,
  mistakesTable,
  type Plane,
  pairPlane,
  planesOf,
  projectedPlane,
  type Subject,
  sampleNumbers,
  shellCommand,
  studyOf,
  subjectOf,
  widestSpread,
} from "@fisherkit/report";
import { galleryOf, picturesOf, reportHtml } from "@fisherkit/report/page";
import { parseHTML } from "linkedom";
import { costsAmong } from "../flags.ts";
import { makeFolder, writeWhole } from "../output/files.ts";
import type { CompareFlags, Run } from "./compare-run.ts";

/** For data that were not held, one more pass gathers the moments and a sample. */
async function subjectOfRun({ data, training }: Run): Promise<Subject> {
  if (data.kind === "dataset") return subjectOf(data);
  const chosen = sampleNumbers(
    sum(data.counts),
    Math.min(MOST_BINNED, Math.ceil(2 ** 22 / data.features.length)),
  );
  const x: number[][] = [];
  const y: Dataset["classes"][number][] = [];
  async function* sampling(): AsyncIterable<Dataset> {
    let first = 0;
    for await (const batch of training.batches()) {
      while (chosen[x.length] < first + batch.rows) {
        const row = chosen[x.length] - first;
        x.push(rowAt(batch, row));
        y.push(batch.classes[batch.labels?.[row] ?? 0]);
      }
      first += batch.rows;
      yield batch;
    }
  }
  const moments = await momentsOfBatches(sampling(), widestSpread(data));
  const labels = Int32Array.from(y, (label) => data.classes.indexOf(label));
  return { moments, rows: { ...dataset({ x, features: data.features }), classes: data.classes, labels } };
}

function planesFor(subject: Subject, asked: readonly string[] | undefined): Plane[] {
  if (!asked) return planesOf(subject, planeChoices);
  const { features } = subject.moments;
  const choice = asked.length === 1 && planeChoices.find(({ id }) => id === asked[0]);
  if (choice)
    return [
      projectedPlane(subject.moments, choice) ??
        fail("UNSUITABLE_DATA", `These data have no ${choice.title}.`),
    ];
  const [first, second] = matchColumns(asked, features);
  if (asked.length !== 2 || first < 0 || second < 0 || first === second) {
    const ids = planeChoices.map(({ id }) => id).join(", ");
    fail(
      "BAD_OPTION",
      `--plane ${show(asked.join(","))} is not ${ids} or two of the features ${listOf(features)}.`,
    );
  }
  return [pairPlane(subject.moments, first, second)];
}

/** Writes the page and the figures, and says what it wrote. */
export async function writeReport(run: Run, flags: CompareFlags): Promise<string[]> {
  const { comparison, methods, data } = run;
  const subject = await subjectOfRun(run);
  const costs = costsAmong(data.classes, flags.cost);
  const entries = methods.map(({ title, spec, learner }, m) => ({
    title,
    spec,
    model: isScored(comparison.results[m]) ? fitToAll(learner, subject, data, costs) : undefined,
  }));
  const study = studyOf(subject, comparison, entries, planesFor(subject, flags.plane));
  const gallery = galleryOf(parseHTML("<!doctype html><html></html>").document, study);
  const written: string[] = [];
  if (flags.report) {
    const origins = run.tested.summary;
    const mistakes = comparison.results.map((result) =>
      isScored(result) ? mistakesTable(result, comparison.classes, (row) => locate(origins, row)) : undefined,
    );
    const name = listOf(
      run.training.summary.files.map((file) => basename(file.name)),
      3,
    );
    const command = shellCommand(["fisherkit", ...process.argv.slice(2)]);
    await writeWhole(flags.report, [
      reportHtml(study, gallery, { name, facts: run.facts, command, mistakes }),
    ]);
    written.push(`Wrote ${flags.report}`);
  }
  if (flags.figures) {
    const pictures = picturesOf(gallery);
    makeFolder(flags.figures);
    for (const picture of pictures)
      await writeWhole(join(flags.figures, `${picture.name}.svg`), [picture.standalone()]);
    written.push(`Wrote ${counted(pictures.length, "figure")} to ${flags.figures}`);
  }
  return written;
}
