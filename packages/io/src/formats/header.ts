// Reads the columns' names from a row above the data.
import { isNumber } from "../cells.ts";
import { isLabelName } from "../columns/names.ts";
import { type Dialect, isComment, type Row, reachOf } from "../table.ts";
import { closeUp, filledIn, isTabbed } from "./table-rows.ts";

/** The rows of data, and what is known of them. */
export interface Body {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly dialect: Dialect;
}

export const isBlankSeparated = (dialect: Dialect): boolean =>
  dialect.format === "delimited" && dialect.separator.length > 1;

/** R's write.table gives its column of row names no heading. Measurements must not pass for such names. */
function startsWithRowNames({ rows, width, dialect }: Body): boolean {
  const firsts = rows.map(({ cells }) => cells[0]);
  // One word above two columns is a title, unless the first of them counts the rows.
  if (width === 2) return firsts.every((cell, i) => cell === `${i + 1}`);
  if (new Set(firsts).size < firsts.length) return false;
  if (!firsts.some(isNumber)) return true;
  const numbers = firsts.map(Number);
  const areOrderly =
    numbers.every((value, i) => i === 0 || value > numbers[i - 1]) ||
    numbers.every((value) => value <= rows.length);
  return numbers.every(Number.isInteger) && (areOrderly || isBlankSeparated(dialect) || isTabbed(dialect));
}

/** The names in a row, if it is wide and full enough to be the header. */
export function namesIn(given: Row, body: Body): readonly string[] | undefined {
  const { rows, width, dialect } = body;
  const row = isTabbed(dialect) ? closeUp(given, width) : given;
  const { cells } = row;
  const filled = filledIn(row).length;
  if (cells.length === width - 1 && filled === width - 1)
    return startsWithRowNames(body) ? ["", ...cells] : undefined;
  const used = Array.from({ length: width }, (_, j) => rows.some((below) => below.cells[j])).filter(
    Boolean,
  ).length;
  const longest = rows.reduce((most, below) => Math.max(most, below.cells.length), width);
  const isFull = filled * 2 > used || (width === 2 && cells[0] === "");
  return isFull && cells.length >= width && reachOf(row) <= longest
    ? cells.slice(0, Math.max(width, reachOf(row)))
    : undefined;
}

/** The header among the rows above the data. Of several in a run it is the first; the next, of units perhaps, is refused later. */
export function headerAmong(above: readonly Row[], body: Body): Row | undefined {
  const isFull = (row: Row | undefined): boolean => row !== undefined && namesIn(row, body) !== undefined;
  const leadsOn = (upper: Row, lower: Row): boolean =>
    upper.line + 1 === lower.line &&
    upper.cells.length === lower.cells.length &&
    filledIn(upper).length >= filledIn(lower).length;
  let top = above.findLastIndex(isFull);
  if (top < 0 || isComment(above[top])) return undefined;
  while (isFull(above[top - 1]) && leadsOn(above[top - 1], above[top])) top--;
  return above[top];
}

/** The names in the header that numpy and gnuplot write as a comment. */
export function namesInComment(comment: Row, body: Body): readonly string[] | undefined {
  const [marked, ...others] = comment.cells;
  const first = marked.replace(/^(#+|%+|\/\/) */, "");
  const hasBlanks = isBlankSeparated(body.dialect);
  const cells = first ? [first, ...others] : hasBlanks ? others : comment.cells;
  // Between blanks, any remark of the right length would pass for a header.
  const isLikely = cells.length === body.width && (!hasBlanks || cells.some(isLabelName));
  return isLikely ? namesIn({ ...comment, cells }, body) : undefined;
}
