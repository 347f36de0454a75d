import { say } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import { isScored, type Result } from "@fisherkit/evaluate";
import type { Compared, StudyData } from "@fisherkit/study";

function resultJson(result: Result, { comparison: { classes }, locate }: Compared): object {
  if (!isScored(result))
    return { refusal: { code: result.refusal.code, message: say(result.refusal.detail) } };
  const { perClass, curves, mistakes, noteMessages, answers: _inTheirOwnFile, ...figures } = result;
  return {
    ...figures,
    notes: noteMessages.map((note) => say(note)),
    perClass: perClass.map((metrics, k) => ({
      class: classes[k],
      ...metrics,
      rocArea: curves?.[k]?.rocArea ?? null,
      averagePrecision: curves?.[k]?.averagePrecision ?? null,
    })),
    misclassified: mistakes.map(({ row, truth, predicted }) => ({
      ...locate?.(row),
      truth: classes[truth],
      predicted: classes[predicted],
    })),
  };
}

export function comparisonJson(
  compared: Compared,
  { counts, features, summary, filling }: StudyData,
): object {
  const { comparison, methods, testedBy, hints } = compared;
  const { classes, results, lead, repeats, groups, curveSample, notes } = comparison;
  const { answer, tested, errors, errorRate, interval, meanCost } = comparison.baseline;
  return {
    rows: sum(counts),
    features,
    classes,
    leftOut: summary?.leftOut,
    incompleteRows: summary?.incomplete,
    filledWith: filling,
    testedBy: say(testedBy),
    repeats,
    groups,
    curveSample,
    notes: [...notes, ...hints].map((note) => say(note)),
    baseline: { class: classes[answer], tested, errors, errorRate, interval, meanCost },
    lead,
    results: results.map((result, m) => ({
      method: methods[m].spec,
      title: methods[m].title,
      ...resultJson(result, compared),
    })),
  };
}
