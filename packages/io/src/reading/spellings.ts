import { fail, type Label } from "@fisherkit/core";
import { message, setting, show } from "@fisherkit/core/messages";
import { nameKey } from "@fisherkit/core/toolkit";

/** The same for labels that are surely slips for one another, such as "Male", "male." and "ｍａｌｅ". */
function looseKey(label: Label): string {
  return nameKey(String(label).normalize("NFKC")).replace(/ |^['"‘“]+(?=.)|(?<=.)[.,;。'"’”]+$/g, "");
}

const SUMMARY = /^((grand )?totals?|sum|mean|average|合计|总计)$/i;

/** Refuses classes that are surely mistakes. */
export function checkSpellings(classes: readonly { readonly label: Label; readonly rows: number }[]): void {
  const spellings = new Map<string, Label>();
  for (const { label, rows } of classes.toSorted((a, b) => b.rows - a.rows)) {
    const usual = spellings.get(looseKey(label));
    if (usual !== undefined) {
      fail(
        "BAD_LABELS",
        message(
          "io.label-spellings",
          "The labels {usual} and {other} differ only in letter case, spacing or punctuation. Join them with {rename}, or keep them apart by renaming one.",
          { usual: show(usual), other: show(label), rename: setting("rename", `${label}=${usual}`) },
        ),
      );
    }
    spellings.set(looseKey(label), label);
    if (rows === 1 && classes.length > 2 && SUMMARY.test(String(label))) {
      fail(
        "BAD_LABELS",
        message(
          "io.summary-row",
          "One row is labelled {label}, which looks like a summary of the others. Delete it, or choose the classes with {classes}.",
          { label: show(label), classes: setting("classes") },
        ),
      );
    }
  }
}
