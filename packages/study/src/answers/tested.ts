import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { isScored } from "@fisherkit/evaluate";
import { csvLine } from "@fisherkit/io";
import type { Compared } from "../compare.ts";
import { distinctTitles } from "../scenes/methods.ts";

/**
 * Each tested row's file, line and true class, then the answer of one method, or of every one under its SPEC.
 * The comparison must have been asked for its `answers`.
 */
export function* answersCsv({ comparison, methods, locate }: Compared, only?: number): Iterable<string> {
  const { classes, results, repeats } = comparison;
  // Two saved models can have one SPEC.
  const specs = methods.map(({ spec }) => spec);
  const names = new Set(specs).size === specs.length ? specs : distinctTitles(methods);
  const columns = results.flatMap((result, m) =>
    (only ?? m) === m && isScored(result) && result.answers
      ? { name: only === undefined ? names[m] : "prediction", ...result.answers }
      : [],
  );
  if (!locate || columns.length === 0)
    fail("UNSUITABLE_DATA", message("study.no-answers", "There are no answers for single rows to write."));
  const withRepeat = <T>(cell: T): T[] => (repeats > 1 ? [cell] : []);
  yield csvLine(["file", "line", ...withRepeat("repeat"), "truth", ...columns.map(({ name }) => name)]);
  const [{ row, truth, repeat }] = columns;
  for (let i = 0; i < row.length; i++) {
    const { file, line } = locate(row[i]);
    const answers = columns.map(({ predicted }) => classes[predicted[i]]);
    yield csvLine([file, line, ...withRepeat(repeat[i] + 1), classes[truth[i]], ...answers]);
  }
}
