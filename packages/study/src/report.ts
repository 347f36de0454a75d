// @fisherkit/study/report: all that a report shows. It has its own entry, so that apps can load it on demand.
import { explain } from "@fisherkit/core";
import { isScored, type LearningCurve, learningCurve, type Plan } from "@fisherkit/evaluate";
import type { Compared, ComparedMethods } from "./compare.ts";
import type { StudyData } from "./data/types.ts";
import { fitEntry } from "./fit.ts";
import type { ComparedSaved } from "./saved/compare.ts";
import { alignedModel } from "./saved/on-data.ts";
import { choosePlane } from "./scenes/choose-plane.ts";
import type { Entry } from "./scenes/methods.ts";
import { type ReportRequest, type ReportScenes, reportScenes } from "./scenes/report-scenes.ts";
import { sampleRows, sampleSize, unlessRefused } from "./scenes/subject.ts";

/** A point of the learning curve takes no more folds once it has tested this many rows. */
const ENOUGH_TESTED = 150;

/** Past this many values a point takes one fold, so that a report costs no more than its comparison. */
const MANY_VALUES = 2 ** 20;

/** Refuses a plane that the features do not have, before any work is done. A model's own plane is judged later. */
export async function checkPlane(data: StudyData, asked: readonly string[]): Promise<void> {
  if (asked.join() !== "own") choosePlane(await data.subject(), { asked });
}

/**
 * The error against the number of training rows. The comparison is its last point, and the others come from a
 * sample where the rows are many. There is none where the rows never left a database.
 */
export async function learningCurveOf(
  data: StudyData,
  compared: ComparedMethods,
): Promise<LearningCurve | undefined> {
  const { methods, comparison, costs, rows: tested } = compared;
  const { rows: sample, rowNumbers } = await data.subject();
  if (sample.rows === 0) return undefined;
  const rows = rowNumbers ? sample : await data.rows();
  const plan: Plan | undefined =
    compared.plan.kind === "test"
      ? tested && { kind: "test", data: sampleRows(tested, sampleSize(tested.columns)) }
      : compared.plan;
  const enoughTested = rows.values.length > MANY_VALUES ? 1 : ENOUGH_TESTED;
  const learners = methods.map(({ learner }) => learner);
  return unlessRefused(() => learningCurve(rows, learners, plan, { costs, comparison, enoughTested }));
}

async function scenesOf(
  data: StudyData,
  { comparison, locate, rows: tested }: Compared,
  more: Pick<ReportRequest, "entries" | "plane" | "learningCurve">,
): Promise<ReportScenes> {
  return reportScenes({ subject: await data.subject(), comparison, locate, tested, ...more });
}

/** A method that was refused in testing is not tried again. */
async function fitScored(data: StudyData, { methods, comparison, costs }: ComparedMethods): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [m, method] of methods.entries())
    entries.push(isScored(comparison.results[m]) ? await fitEntry(data, method, costs) : method);
  return entries;
}

export interface ReportSettings extends Pick<ReportRequest, "plane"> {
  /** The result of `fitMethods`, if the caller has it. */
  readonly entries?: readonly Entry[];
}

export async function reportOf(
  data: StudyData,
  compared: ComparedMethods,
  { plane, entries }: ReportSettings = {},
): Promise<ReportScenes> {
  const curve = await learningCurveOf(data, compared);
  return scenesOf(data, compared, {
    plane,
    entries: entries ?? (await fitScored(data, compared)),
    learningCurve: curve,
  });
}

/** Saved models are drawn among the rows that tested them. */
export function savedReportOf(
  compared: ComparedSaved,
  { plane }: ReportSettings = {},
): Promise<ReportScenes> {
  const { data, methods } = compared;
  const entries = compared.entries.map(({ model }, m) => ({
    ...methods[m],
    model: unlessRefused(() => alignedModel(model, data)),
    explanation: explain(model),
  }));
  return scenesOf(data, compared, { plane, entries });
}
