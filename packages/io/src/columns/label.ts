// Finds the label of a table whose user did not name it.
import { fail, type Message } from "@fisherkit/core";
import { firstFew, message, type Setting, setting } from "@fisherkit/core/messages";
import type { LabelNeed } from "../source.ts";
import type { Declared } from "../table.ts";
import { columnNames, type Headings, isLabelName } from "./names.ts";
import { type ColumnFacts, looksLikeClasses } from "./profile.ts";

/** A table as its columns are chosen. */
export interface TableFacts extends Headings {
  readonly columns: readonly ColumnFacts[];
  /** Where `columns` cover several files: those of the first alone, since each may count its rows from 1. */
  readonly ownColumns?: readonly ColumnFacts[];
  /** The files that have these columns and still lack a label. */
  readonly files?: readonly string[];
  /** Whether the facts cover every row. The start of a file that is sorted by class may show only one. */
  readonly isWhole: boolean;
  readonly declared?: Declared;
}

/** The remedy for files that each hold one class, with an example from their names. */
export function fileLabelSetting(files: readonly string[]): Setting {
  const stem = (file: string): string => file.replace(/^.*[\\/#]|\.[^.#]*$/g, "").toLowerCase();
  const examples = files.slice(0, 3).map((file) => `${stem(file)}=${file}`);
  return setting("fileLabel", examples.join(" "));
}

function refuseLabel(table: TableFacts, candidates: readonly number[]): never {
  const files = table.files ?? [table.name];
  const names = columnNames(table);
  const found: Message =
    candidates.length > 0
      ? message("io.label-candidates", "It could be {columns}.", {
          columns: firstFew(candidates.map((j) => names[j])),
        })
      : message("io.no-label-candidate", "No column looks like classes.");
  return fail(
    "BAD_COLUMN",
    message(
      "io.label-unclear",
      "Cannot tell the label of {files}. {found} Name it with {label}, or give a file of labels with {labels}. If each file holds one class, use {fileLabel}.",
      {
        files: firstFew(files, 3),
        found,
        label: setting("label"),
        labels: setting("labels"),
        fileLabel: fileLabelSetting(files),
      },
    ),
  );
}

const isMostlyOneValue = ({ commonest = 0, present }: ColumnFacts): boolean => commonest >= 0.9 * present;

/** Whether the last of two or more columns is the label, although the first looks like classes too. */
function lastWins(columns: readonly ColumnFacts[]): boolean {
  const [first, second] = columns;
  const [beforeLast, last] = columns.slice(-2);
  if (last.kind === "text") return last.distinct <= first.distinct;
  // The corner of a picture has few values too, but so has the pixel beside it.
  const isBackground = isMostlyOneValue(last) && (last.distinct === 1 || isMostlyOneValue(beforeLast));
  // Text that stands alone before numbers is likely the label. With more such text beside it, it is a feature.
  const isOneOfSeveral = first.kind === second.kind && looksLikeClasses(second);
  return (first.kind === "numbers" || isOneOfSeveral) && last.distinct < first.distinct && !isBackground;
}

/** The columns that may be the label. It is clear if there is one. `open` are those that have no other use. */
export function labelCandidates(table: TableFacts, open: readonly number[], need: LabelNeed): number[] {
  const { columns, declared } = table;
  if (declared?.label !== undefined && open.includes(declared.label)) return [declared.label];
  const names = columnNames(table);
  const filled = open.filter((j) => columns[j].kind !== "empty");
  const named = filled.filter((j) => isLabelName(names[j]));
  if (named.length > 0) return named;
  if (filled.length < 2) return need === "required" ? filled.filter((j) => looksLikeClasses(columns[j])) : [];

  const [first, last] = [filled[0], filled[filled.length - 1]];
  // A part of a larger set may hold a single class, but a column of several words is likelier to be the label.
  const mayBeOneClass = (): boolean =>
    need === "required" && !filled.some((j) => columns[j].kind === "text" && looksLikeClasses(columns[j]));
  if (looksLikeClasses(columns[last]) || (looksLikeClasses(columns[last], 1) && mayBeOneClass())) {
    const isClear = !looksLikeClasses(columns[first]) || lastWins(filled.map((j) => columns[j]));
    return isClear ? [last] : [first, last];
  }
  return filled.filter((j) =>
    looksLikeClasses(columns[j], table.isWhole || j === first || j === last ? 2 : 1),
  );
}

export function findLabel(table: TableFacts, open: readonly number[], need: LabelNeed): number | undefined {
  const candidates = labelCandidates(table, open, need);
  if (candidates.length === 1) return candidates[0];
  return need === "required" ? refuseLabel(table, candidates) : undefined;
}
