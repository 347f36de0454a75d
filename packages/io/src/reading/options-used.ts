import { fail } from "@fisherkit/core";
import { firstFew, message, setting, show } from "@fisherkit/core/messages";
import type { ReadOptions } from "../source.ts";
import { isNamed } from "./labels.ts";
import type { FileSummary } from "./summary.ts";

/** Refuses an option that had no effect. It takes all that was read, since one may be meant for a test file alone. */
export function checkOptionsUsed(
  { rename = [], sheet }: ReadOptions,
  summaries: readonly (
    | { readonly files: readonly Pick<FileSummary, "labels" | "isWorkbook">[] }
    | undefined
  )[],
): void {
  const files = summaries.flatMap((summary) => summary?.files ?? []);
  if (sheet !== undefined && !files.some(({ isWorkbook }) => isWorkbook)) {
    fail(
      "BAD_OPTION",
      message("io.sheet-unused", "There is no use for {sheet}, since no file is a workbook.", {
        sheet: setting("sheet"),
      }),
    );
  }
  const labels = [...new Set(files.flatMap((file) => file.labels))];
  const unused = rename.find(([old]) => !labels.some((label) => isNamed(label, old)));
  if (!unused) return;
  fail(
    "BAD_LABELS",
    message(
      "io.rename-unused",
      "No row has the label {old} for {setting}, which renames labels and not columns.{count, plural, =0 {} other { The labels are {labels}.}}",
      {
        old: show(unused[0]),
        setting: setting("rename"),
        count: labels.length,
        labels: firstFew(labels.map(String)),
      },
    ),
  );
}
