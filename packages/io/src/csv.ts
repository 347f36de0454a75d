import type { Label } from "@fisherkit/core";

/** What a spreadsheet would run as a formula. A plain number such as -1 is not. */
const FORMULA = /^(?![+-]?(\d+[.,]?\d*|\.\d+)(e[+-]?\d+)?$|[+-]$)\s*[=+\-@\t\r＝＋－＠]/i;

/** Numbers keep their full precision, and text stays text in a spreadsheet. */
export function csvCell(value: Label | undefined): string {
  if (typeof value !== "string") return value === undefined ? "" : String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: readonly (Label | undefined)[]): string {
  // A line with one empty cell would be read as no row at all.
  return `${cells.map(csvCell).join(",") || '""'}\n`;
}
