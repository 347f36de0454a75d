import { message, show } from "@fisherkit/core/messages";
import { type Cell, isMissingNumber, isNumber } from "../cells.ts";
import {
  type Dialect,
  isBlank,
  isComment,
  type Row,
  reachOf,
  refuseLine,
  type TableShape,
} from "../table.ts";

export const filledIn = <C extends Cell>({ cells }: Row<C>): C[] => cells.filter((cell) => cell !== "");

export const isTabbed = (dialect: Dialect): boolean =>
  dialect.format === "delimited" && dialect.separator === "\t";

/** A line of dashes under a header, as in Markdown and database listings. */
export const isRule = ({ cells }: Row): boolean =>
  cells.every((cell) => typeof cell === "string" && /^[-=:+ ]*$/.test(cell)) &&
  cells.some((cell) => String(cell).length > 2);

/** Undoes doubled tabs, where that is the only way for the row to fit. */
export function closeUp<C extends Cell>(row: Row<C>, width: number): Row<C> {
  return reachOf(row) > width && filledIn(row).length === width ? { ...row, cells: filledIn(row) } : row;
}

function refuseWidth(row: Row, { name, width, names }: TableShape): never {
  const { cells, line } = row;
  const count = cells.length < width ? cells.length : reachOf(row);
  const values = { row: show(cells.join(" ")), count, width };
  return refuseLine(
    name,
    line,
    count < width
      ? message(
          "io.short-row",
          "{row} has {count, plural, one {# cell} other {# cells}}, but the table has {width}. Column {column} is missing.",
          { ...values, column: names?.[count] || count + 1 },
        )
      : message(
          "io.long-row",
          "{row} has {count} cells, but the table has {width}. The first extra one is {extra}.",
          {
            ...values,
            extra: show(cells.slice(width).find((cell) => cell !== "")),
          },
        ),
  );
}

/** The rows of the table itself, those of empty cells too. One with too few or too many cells is refused. */
export function* tableRows(rows: Iterable<Row>, table: TableShape): Iterable<Row> {
  const { width, names, units, firstLine, dialect } = table;
  for (const given of rows) {
    if (given.line < firstLine) continue;
    const row = given.cells.length > width && isTabbed(dialect) ? closeUp(given, width) : given;
    const { cells } = row;
    const repeats = (heading: readonly string[] | undefined): boolean =>
      heading?.every((name, j) => name === cells[j]) === true;
    const fits = cells.length >= width && reachOf(row) <= width;
    if (repeats(units) || (fits ? repeats(names) : isComment(row) || isBlank(row))) continue;
    if (isRule(row) || (isComment(row) && !cells.some(isNumber) && !isMissingNumber(cells[0]))) continue;
    yield fits ? row : refuseWidth(row, table);
  }
}

/** Those of the rows that can serve as a table's sample. */
export function sampleRows(rows: Iterable<Row>, table: TableShape): Row[] {
  return [...tableRows(rows, table)].filter((row) => !isBlank(row));
}
