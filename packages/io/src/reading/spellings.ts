import { fail, type Label } from "@fisherkit/core";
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
        `The labels "${usual}" and "${label}" differ only in letter case, spacing or punctuation. ` +
          `Join them with --rename "${label}=${usual}", or keep them apart by renaming one.`,
      );
    }
    spellings.set(looseKey(label), label);
    if (rows === 1 && classes.length > 2 && SUMMARY.test(String(label))) {
      fail(
        "BAD_LABELS",
        `One row is labelled "${label}", which looks like a summary of the others. Delete it, or use --classes.`,
      );
    }
  }
}
