// A header above spaced rows need not keep its names apart as the rows do their cells.
import type { TextRow } from "../table.ts";
import { delimitedRows } from "./delimited-rows.ts";

/** The names, if each ends where a cell below it does, as pandas and R print them. Row names may have none. */
function rightAligned(header: string, row: string, cells: readonly string[]): string[] | undefined {
  const names: string[] = [];
  let start = 0;
  for (const cell of cells) {
    const end = row.indexOf(cell, start) + cell.length;
    const name = header.slice(start, end).trim();
    const endsHere = /^\S ?$/.test(header.slice(end - 1, end + 1));
    if (!endsHere && (name || start > 0)) return undefined;
    names.push(name);
    start = end;
  }
  return header.slice(start).trim() ? undefined : names;
}

/** Splits the line above the first full row again: at tabs and wider gaps, or where the columns end. */
export function withHeaderResplit(
  rows: readonly TextRow[],
  lines: readonly string[],
  width: number,
): readonly TextRow[] {
  const at = rows.findIndex(({ cells }) => cells.length === width) - 1;
  if (at < 0) return rows;
  const [{ line }, below] = [rows[at], rows[at + 1]];
  const text = lines[line - 1] ?? "";
  const [byGaps] = delimitedRows({ text, line }, "gaps");
  if (byGaps?.cells.length === width) return rows.with(at, byGaps);
  const cells = width > 2 ? rightAligned(text, lines[below.line - 1] ?? "", below.cells) : undefined;
  return cells ? rows.with(at, { cells, line }) : rows;
}
