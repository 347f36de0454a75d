import { say, t } from "@fisherkit/core/messages";
import type { Scored } from "@fisherkit/evaluate";
import type { MistakeGroup } from "@fisherkit/study/scenes";
import { shortNames } from "../text/names.ts";
import { predictedHeading, type Testing, trueClassHeading } from "./classes.ts";
import type { DisplayRow, DisplayTable } from "./table.ts";

/** Says so where the listed rows are fewer than the errors. */
export function unlistedNote(
  { errors }: Pick<Scored, "errors">,
  { repeats }: Testing,
  listed: number,
): string | undefined {
  if (listed >= errors) return undefined;
  return repeats > 1
    ? t(
        "report.mistakes-of-repeat",
        "These are {listed} errors of the first repeat. All {repeats} repeats together have {errors}.",
        { listed, repeats, errors },
      )
    : t("report.first-mistakes", "These are the first {listed} of the {errors} errors.", { listed, errors });
}

/** Every misclassified row by its line, or by its file if it is a picture, for each kind of mistake. */
export function misclassifiedTable(
  result: Pick<Scored, "errors">,
  testing: Testing,
  groups: readonly MistakeGroup[],
): DisplayTable {
  const names = shortNames(testing.classes, 30);
  const origins = groups.flatMap(({ rows }) => rows);
  const files = [...new Set(origins.map(({ file }) => file))];
  const hasLines = origins.every(({ line }) => line !== undefined);
  const isByFile = hasLines && files.length > 1;
  const rows = groups.flatMap(({ truth, predicted, rows }): DisplayRow[] => {
    const cells = [names[truth], names[predicted]];
    if (!isByFile) return [{ cells, remark: say(rows.map(({ file, line }) => (hasLines ? line : file))) }];
    return files.flatMap((name) => {
      const lines = rows.filter(({ file }) => file === name).map(({ line }) => line);
      return lines.length > 0 ? { cells: [...cells, name], remark: say(lines) } : [];
    });
  });
  const places = isByFile
    ? [t("report.file", "File"), t("report.lines", "Lines")]
    : [hasLines ? t("report.lines-of", "Lines of {files}", { files }) : t("report.files", "Files")];
  const head = [trueClassHeading(), predictedHeading(), ...places];
  return { head, textColumns: head.length, rows, footnote: unlistedNote(result, testing, origins.length) };
}
