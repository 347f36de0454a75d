// Finds the table among a file's rows: its width, its header, and the titles above it.
import { checkLimit, fail, MAX_COLUMNS } from "@fisherkit/core";
import { isMissingNumber, isNumber, tidyText } from "../cells.ts";
import { isLabelName } from "../columns/names.ts";
import type { FileOptions } from "../source.ts";
import { type Dialect, isComment, type Layout, mostCommon, type Row, reachOf, refuseLine } from "../table.ts";
import { closeUp, filledIn, isRule, isTabbed } from "./table-rows.ts";

function widthOf(rows: readonly Row[], dialect: Dialect): number {
  const length = mostCommon(rows.slice(rows.length >> 1).map(({ cells }) => cells.length)).value;
  const filled = mostCommon(rows.map((row) => filledIn(row).length));
  if (isTabbed(dialect) && filled.count > mostCommon(rows.map(reachOf)).count) return filled.value as number;
  const reaches = rows.filter(({ cells }) => cells.length === length).map(reachOf);
  return reaches.reduce((most, reach) => Math.max(most, reach), 0);
}

/** Whether a first row that has numbers where the data do is a header all the same. */
function isHeaderWithNumbers({ cells }: Row, below: readonly Row[], numeric: readonly boolean[]): boolean {
  if (below.length === 0) return false;
  const texts = [...numeric.keys()].filter((j) => !numeric[j] && cells[j]);
  if (texts.some((j) => below.some((row) => row.cells[j] === cells[j]))) return false;
  if (cells.some(isLabelName)) return true;
  const words = cells.filter((cell, j) => numeric[j] && !isNumber(cell) && !isMissingNumber(cell)).length;
  const numbers = cells.filter(isNumber).map(Number);
  if (words > (texts.length > 0 ? 0 : numbers.length)) return true;
  // pandas numbers unnamed columns from 0; years and wavelengths rise evenly above a named text column.
  const isEven = numbers.every(
    (value, i) => i < 2 || Math.abs(value - 2 * numbers[i - 1] + numbers[i - 2]) < 1e-9,
  );
  const isSeries = numbers.length > 1 && numbers[1] > numbers[0] && isEven;
  const isLikeData = (j: number): boolean => below.some((row) => /^\d+$/.test(row.cells[j] ?? ""));
  if (numbers[0] === 0 && numbers[1] === 1 && isEven)
    return cells.some((cell, j) => isNumber(cell) && !isLikeData(j));
  const repeats = (j: number): boolean => new Set(below.map((row) => row.cells[j])).size * 2 <= below.length;
  const isFarOff = (cell: string, j: number): boolean => {
    const values = below.map((row) => Number(row.cells[j])).filter(Number.isFinite);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = numbers.length > 2 ? 0 : high - low;
    return !numeric[j] || Number(cell) < low - margin || Number(cell) > high + margin;
  };
  return isSeries && numbers.every(Number.isInteger) && texts.some(repeats) && cells.every(isFarOff);
}

/** R's write.table gives its column of row names no heading. */
function startsWithRowNames(rows: readonly Row[]): boolean {
  const firsts = rows.map(({ cells }) => cells[0]);
  return (
    new Set(firsts).size === firsts.length &&
    (!firsts.some(isNumber) || firsts.every((cell) => /^\d+(\.\d)?$/.test(cell)))
  );
}

function namesIn(row: Row, width: number, data: readonly Row[], dialect: Dialect): string[] | undefined {
  const { cells } = isTabbed(dialect) ? closeUp(row, width) : row;
  const filled = filledIn(row).length;
  if (cells.length === width - 1 && filled === width - 1 && startsWithRowNames(data)) {
    // One word above two columns is a title, unless the first of them counts the rows.
    return width > 2 || data.every(({ cells }, i) => cells[0] === `${i + 1}`) ? ["", ...cells] : undefined;
  }
  const used = Array.from({ length: width }, (_, j) => data.some((below) => below.cells[j])).filter(
    Boolean,
  ).length;
  const fits =
    cells.length >= width &&
    reachOf({ cells, line: 0 }) <= data.reduce((most, below) => Math.max(most, below.cells.length), width);
  const isFull = filled * 2 > used || (width === 2 && cells[0] === "");
  return fits && isFull ? cells.slice(0, Math.max(width, reachOf({ cells, line: 0 }))) : undefined;
}

/** The header that numpy and gnuplot write as a comment. */
function uncommented(row: Row, dialect: Dialect): Row | undefined {
  const first = row.cells[0].replace(/^(#+|%+|\/\/) */, "");
  const isSpaced = dialect.format === "delimited" && dialect.separator.length > 1;
  const cells = first ? [first, ...row.cells.slice(1)] : isSpaced ? row.cells.slice(1) : row.cells;
  // Between blanks, any remark of the right length would pass for a header.
  return !isSpaced || cells.some(isLabelName) ? { ...row, cells } : undefined;
}

export function findLayout(
  name: string,
  given: readonly Row[],
  dialect: Dialect,
  { header }: FileOptions,
): Layout {
  const all = given.filter((row) => !isRule(row)).slice(0, 2000);
  const body = all.filter((row) => !isComment(row) || row.cells.slice(1).some(isNumber));
  if (body.length === 0) fail("BAD_FILE", `${name} is empty: it has no rows.`);
  const width = widthOf(body, dialect);
  checkLimit(width, MAX_COLUMNS, `columns in ${name}`);
  const rows = isTabbed(dialect) ? body.map((row) => closeUp(row, width)) : body;
  const lower = rows.slice(rows.length >> 1);
  const numeric = Array.from({ length: width }, (_, j) => {
    const present = lower.map(({ cells }) => cells[j] ?? "").filter((cell) => !isMissingNumber(cell));
    return present.length > 0 && present.filter(isNumber).length * 2 >= present.length;
  });
  const looksLikeData = (row: Row): boolean => {
    const numbers = row.cells.filter((cell, j) => numeric[j] && isNumber(cell)).length;
    const words = row.cells.filter(
      (cell, j) => numeric[j] && !isNumber(cell) && !isMissingNumber(cell),
    ).length;
    const isRemark = isComment(row) && (numeric[0] || row.cells.length !== width);
    // A title may hold a number, as in "Year,2024", but then it has words in the wrong places or too few cells.
    const isWhole = row.cells.length >= width && reachOf(row) <= width && filledIn(row).length * 2 > width;
    return !isRemark && numbers > 0 && (words === 0 || (isWhole && numbers >= words));
  };
  const firstWhere = (test: (row: Row, i: number) => boolean, otherwise: number): number => {
    const found = rows.findIndex(test);
    return found < 0 ? otherwise : found;
  };
  // Without any numbers, the first full row is taken as the header.
  let first = firstWhere(
    looksLikeData,
    firstWhere((row) => filledIn(row).length * 2 > width, 0) + (header === false ? 0 : 1),
  );
  const isWordy = (row: Row): boolean =>
    reachOf(row) >= width && !row.cells.some((cell) => isNumber(cell) || isMissingNumber(cell));
  const lateHeader = rows.slice(first, first + 20).findIndex(isWordy);
  if (lateHeader > 0 && rows.slice(first, first + lateHeader).every((row) => reachOf(row) < width))
    first += lateHeader + 1;

  const dataFrom = (start: number): Row[] => rows.slice(start);
  const layoutWith = (names: readonly string[] | undefined, top: Row | undefined): Layout => ({
    width: names?.length ?? width,
    names: names?.map(tidyText),
    firstLine: (top?.line ?? Infinity) + (names ? 1 : 0),
    skipped: all.filter(({ line }) => line < (top?.line ?? Infinity)).length,
  });
  if (header === false)
    return layoutWith(undefined, rows[firstWhere(({ cells }) => cells.length >= width, 0)]);

  // Of several full rows above the data, the first holds the names. The next, of units perhaps, is refused later.
  let top = first;
  const isFullAt = (i: number): boolean =>
    i >= 0 && namesIn(rows[i], width, dataFrom(first), dialect) !== undefined;
  const joins = (i: number): boolean =>
    rows[i].line + 1 === rows[i + 1].line && filledIn(rows[i]).length >= filledIn(rows[i + 1]).length;
  const nearest = rows.slice(0, first).findLastIndex((_, i) => isFullAt(i));
  if (nearest >= 0 && !isComment(rows[nearest])) {
    for (
      top = nearest;
      isFullAt(top - 1) && joins(top - 1) && rows[top - 1].cells.length === rows[top].cells.length;
    )
      top--;
    return layoutWith(namesIn(rows[top], width, dataFrom(first), dialect), rows[top]);
  }
  if (rows[first] && (header || isHeaderWithNumbers(rows[first], dataFrom(first + 1), numeric))) {
    return layoutWith(
      namesIn(rows[first], width, dataFrom(first + 1), dialect) ?? rows[first].cells,
      rows[first],
    );
  }
  const above = all.findLast(({ line }) => line < (rows[first]?.line ?? Infinity));
  const remark = above && isComment(above) ? uncommented(above, dialect) : undefined;
  const names = remark?.cells.length === width ? namesIn(remark, width, dataFrom(first), dialect) : undefined;
  if (
    above &&
    !isComment(above) &&
    above.cells.length === filledIn(above).length &&
    Math.abs(above.cells.length - width) === 1 &&
    width > 2 &&
    dialect.format === "delimited" &&
    dialect.separator.length === 1
  ) {
    refuseLine(
      name,
      above.line,
      `the header has ${above.cells.length} names, but the rows have ${width} cells. If it is a title, pass over it with --skip ${above.line}.`,
    );
  }
  return names ? layoutWith(names, above) : layoutWith(undefined, rows[first]);
}
