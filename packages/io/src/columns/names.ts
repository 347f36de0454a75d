import { fail } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { matchColumns, nameKey } from "@fisherkit/core/toolkit";
import type { Table } from "../table.ts";

const LABEL_NAMES = ["label", "class", "target", "species"];

export function isLabelName(name: string): boolean {
  return LABEL_NAMES.includes(nameKey(name));
}

export function isIndexName(name: string): boolean {
  return /^(|#|id|idx|index|no\.?|nr\.?|n°|obs|case|row|row[ ._]?(names?|id|number|no)|unnamed: 0|\.\.\.1|编号|序号)$/.test(
    nameKey(name),
  );
}

/** A different name for every column: its heading, or its number. */
export function columnNames({ names, width }: Pick<Table, "names" | "width">): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, j) => {
    let name = names?.[j] || `column ${j + 1}`;
    while (taken.has(name)) name = `${name} (column ${j + 1})`;
    taken.add(name);
    return name;
  });
}

/** The place of the column that an option names. A heading wins over a number. */
export function findColumn(table: Table, wanted: string, option: string): number {
  const names = columnNames(table);
  const [place] = matchColumns([wanted], names);
  if (place >= 0) return place;
  if (/^\d+$/.test(wanted) && Number(wanted) >= 1 && Number(wanted) <= table.width) return Number(wanted) - 1;
  const known = table.names
    ? `Its columns are ${listOf(names, 20)}`
    : `It has no header, so give a number from 1 to ${table.width}`;
  return fail("BAD_COLUMN", `${option}: ${table.name} has no column ${show(wanted)}. ${known}.`);
}

/** A heading may itself hold commas, and so may have been split with the list. */
export function findColumns(table: Table, wanted: readonly string[], option: string): number[] {
  const headings = new Map(columnNames(table).map((name, j) => [nameKey(name).replaceAll(", ", ","), j]));
  const places: number[] = [];
  for (let first = 0, count = 1; first < wanted.length; first += count) {
    const joined = (length: number): number | undefined =>
      headings.get(
        wanted
          .slice(first, first + length)
          .map(nameKey)
          .join(","),
      );
    count = [4, 3, 2].find((length) => first + length <= wanted.length && joined(length) !== undefined) ?? 1;
    places.push(count > 1 ? (joined(count) as number) : findColumn(table, wanted[first], option));
  }
  return [...new Set(places)];
}
