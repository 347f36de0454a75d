// What each column holds, judged from a table's sample.
import type { Label } from "@fisherkit/core";
import {
  certainMark,
  doubtfulMark,
  isMissingNumber,
  isMissingText,
  isNumber,
  labelIn,
  type Mark,
  numberIn,
} from "../cells.ts";
import type { Table } from "../table.ts";
import { isIndexName } from "./names.ts";

export interface Profile {
  readonly kind: "numbers" | "text" | "empty";
  /** The cells that are not missing. */
  readonly cells: readonly string[];
}

export function cellsAt({ sample }: Table, place: number): string[] {
  return sample.map(({ cells }) => cells[place]);
}

/** A few words among numbers are mistakes, which are refused later with their line. */
export function profileOf(all: readonly string[], isDeclaredText = false): Profile {
  const present = all.filter((cell) => !isMissingNumber(cell));
  if (!isDeclaredText && present.length > 0 && present.filter(isNumber).length * 2 >= present.length) {
    return { kind: "numbers", cells: present };
  }
  const cells = all.filter((cell) => !isMissingText(cell));
  return { kind: cells.length > 0 ? "text" : "empty", cells };
}

export function distinctLabels({ cells }: Profile): Set<Label> {
  return new Set([...new Set(cells)].map((cell) => labelIn(cell)));
}

/**
 * Text with repeats, or whole numbers with at most about √n values. The start of a long file that is
 * sorted by class may show only one.
 */
export function looksLikeClasses(profile: Profile, isWhole: boolean): boolean {
  const rows = profile.cells.length;
  if (
    profile.kind === "numbers" &&
    !profile.cells.every((cell) => !isNumber(cell) || Number.isInteger(labelIn(cell)))
  )
    return false;
  const { size } = distinctLabels(profile);
  const most = profile.kind === "text" ? 0.75 * rows : Math.ceil(Math.sqrt(rows));
  return size >= (isWhole ? 2 : 1) && size < rows && size <= Math.max(2, most);
}

/** Why the first column is no feature, if it names or counts the rows. */
export function rowNamesReason(table: Table): string | undefined {
  const cells = cellsAt(table, 0);
  const heading = table.names?.[0];
  if (table.width < 2 || table.dialect.format === "libsvm") return undefined;
  const numbers = cells.map((cell) => numberIn(cell, "."));
  const isIndex = heading !== undefined && isIndexName(heading);
  const areDistinct = new Set(cells).size === cells.length;
  if (!numbers.every(Number.isInteger)) return heading === "" && areDistinct ? "row names" : undefined;
  const sorted = numbers.toSorted((a, b) => a - b);
  const rises = numbers.every((number, i) => i === 0 || number > numbers[i - 1]);
  // Rows may have been shuffled or deleted since they were numbered.
  const counts =
    areDistinct &&
    (sorted[0] === 0 || sorted[0] === 1) &&
    sorted[sorted.length - 1] <= cells.length * (rises ? 1.25 : 1);
  const runs = rises && sorted[sorted.length - 1] - sorted[0] === cells.length - 1;
  if ((counts || runs) && (isIndex || cells.length >= 15 || (counts && heading === "X")))
    return "counts the rows";
  return isIndex && (areDistinct || heading === "") ? "row names" : undefined;
}

/**
 * Each column's decimal mark: the one that its own numbers show, else the one that the file's others
 * agree on, else the one that goes with the separator.
 */
export function marksOf(table: Table, given?: Mark): Mark[] {
  const columns = Array.from({ length: table.width }, (_, j) => j);
  if (given || table.dialect.format !== "delimited")
    return columns.map(() => (table.dialect.format === "delimited" && given) || ".");
  const usual = table.dialect.separator === ";" ? "," : ".";
  const shown = columns.map((j) => {
    const cells = cellsAt(table, j);
    // One certain number settles a column that never shows the other mark.
    const seen = [".", ","].filter((mark) => cells.some((cell) => cell.includes(mark)));
    const first = seen.length === 1 ? cells.find(certainMark) : undefined;
    return new Set(
      (seen.length === 2 ? cells : first ? [first] : []).flatMap((cell) => certainMark(cell) ?? []),
    );
  });
  const inFile = new Set(shown.flatMap((marks) => [...marks]));
  return shown.map((own, j) => {
    const [mark, rival] = own.size > 0 ? own : inFile;
    if (mark) return rival ? "?" : mark;
    return cellsAt(table, j).every((cell) => (doubtfulMark(cell) ?? usual) === usual) ? usual : "?";
  });
}
