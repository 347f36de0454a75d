import { show } from "@fisherkit/core/messages";
import { isMissingNumber, isNumber } from "../cells.ts";
import { type Dialect, isComment, type Row, reachOf, refuseLine, type TableShape } from "../table.ts";

export const filledIn = ({ cells }: Row): string[] => cells.filter((cell) => cell !== "");

export const isTabbed = (dialect: Dialect): boolean =>
  dialect.format === "delimited" && dialect.separator === "\t";

/** A line of dashes under a header, as in Markdown and database listings. */
export const isRule = ({ cells }: Row): boolean =>
  cells.some((cell) => cell.length > 2) && cells.every((cell) => /^[-=:+ ]*$/.test(cell));

/** Undoes doubled tabs, where that is the only way for the row to fit. */
export function closeUp(row: Row, width: number): Row {
  return reachOf(row) > width && filledIn(row).length === width ? { ...row, cells: filledIn(row) } : row;
}

/** The rows of the table itself. One with too few or too many cells is refused. */
export function* tableRows(
  rows: Iterable<Row>,
  { name, width, names, firstLine, dialect }: TableShape,
): Iterable<Row> {
  for (const given of rows) {
    if (given.line < firstLine) continue;
    const row = given.cells.length > width && isTabbed(dialect) ? closeUp(given, width) : given;
    const { cells } = row;
    const fits = cells.length >= width && reachOf(row) <= width;
    if (fits ? names?.every((heading, j) => heading === cells[j]) : isComment(row)) continue;
    if (isRule(row) || (isComment(row) && !cells.some(isNumber) && !isMissingNumber(cells[0]))) continue;
    if (!fits) {
      const count = cells.length < width ? cells.length : reachOf(row);
      const place =
        count < width
          ? `Column ${names?.[count] || count + 1} is missing`
          : `The first extra one is ${show(cells.slice(width).find(Boolean))}`;
      refuseLine(
        name,
        row.line,
        `${show(cells.join(" "))} has ${count} cells, but the table has ${width}. ${place}.`,
      );
    }
    yield row;
  }
}
