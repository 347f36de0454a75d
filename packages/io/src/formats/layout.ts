// Finds the table among a file's rows: its width, its header, and the titles above it.
import { fail } from "@fisherkit/core";
import { checkLimit, MAX_COLUMNS } from "@fisherkit/core/toolkit";
import { isNumber, tidyText } from "../cells.ts";
import type { FileOptions } from "../source.ts";
import { type Dialect, isComment, type Layout, mostCommon, type Row, reachOf, refuseLine } from "../table.ts";
import { type Body, headerAmong, isBlankSeparated, namesIn, namesInComment } from "./header.ts";
import { firstDataRow, isHeaderWithNumbers, numericColumns } from "./row-kinds.ts";
import { closeUp, filledIn, isRule, isTabbed } from "./table-rows.ts";

const JUDGED_ROWS = 2000;

function widthOf(rows: readonly Row[], dialect: Dialect): number {
  const filled = mostCommon(rows.map((row) => filledIn(row).length));
  // With doubled tabs, rows agree on how many cells hold something rather than on how far they reach.
  if (isTabbed(dialect) && filled.count > mostCommon(rows.map(reachOf)).count) return filled.value as number;
  const length = mostCommon(rows.slice(rows.length >> 1).map(({ cells }) => cells.length)).value;
  return Math.max(...rows.filter(({ cells }) => cells.length === length).map(reachOf));
}

/** A header with one name too few or too many would otherwise be passed over as a title. */
function refuseNearMiss(name: string, row: Row, { width, dialect }: Body): void {
  const count = row.cells.length;
  const isSeparated = dialect.format === "delimited" && !isBlankSeparated(dialect);
  if (!isSeparated || width < 3 || Math.abs(count - width) !== 1 || filledIn(row).length < count) return;
  const remedy = `If it is a title, pass over it with --skip ${row.line}.`;
  refuseLine(name, row.line, `the header has ${count} names, but the rows have ${width} cells. ${remedy}`);
}

export function findLayout(
  name: string,
  given: readonly Row[],
  dialect: Dialect,
  { header }: FileOptions,
): Layout {
  const all = given.filter((row) => !isRule(row)).slice(0, JUDGED_ROWS);
  // A row may start with a label such as #1.
  const uncommented = all.filter((row) => !isComment(row) || row.cells.slice(1).some(isNumber));
  if (uncommented.length === 0) fail("BAD_FILE", `${name} is empty: it has no rows.`);
  const width = widthOf(uncommented, dialect);
  checkLimit(width, MAX_COLUMNS, `columns in ${name}`);
  const rows = isTabbed(dialect) ? uncommented.map((row) => closeUp(row, width)) : uncommented;
  const from = ({ line } = { line: Infinity }, names?: readonly string[]): Layout => ({
    width: names?.length ?? width,
    names: names?.map(tidyText),
    firstLine: line + (names ? 1 : 0),
    skipped: all.filter((row) => row.line < line).length,
  });
  if (header === false) return from(rows.find(({ cells }) => cells.length >= width));

  const numeric = numericColumns(rows, width);
  const first = firstDataRow(rows, numeric);
  const body = { rows: rows.slice(first), width, dialect };
  const heading = headerAmong(rows.slice(0, first), body);
  if (heading) return from(heading, namesIn(heading, body));

  const [top, ...below] = body.rows;
  if (top && (header || isHeaderWithNumbers(top, below, numeric)))
    return from(top, namesIn(top, { ...body, rows: below }) ?? top.cells);

  const above = all.findLast(({ line }) => line < (top?.line ?? Infinity));
  if (above && !isComment(above)) refuseNearMiss(name, above, body);
  const names = above && isComment(above) ? namesInComment(above, body) : undefined;
  return names ? from(above, names) : from(top);
}
