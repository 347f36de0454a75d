// Tells rows of data from headers and titles, by which columns hold numbers further down.
import { isMissingNumber, isNumber } from "../cells.ts";
import { isLabelName } from "../columns/names.ts";
import { isComment, type Row, reachOf } from "../table.ts";
import { filledIn } from "./table-rows.ts";

/** For each column, whether it mostly holds numbers. Titles lie at the top, so the lower half is judged. */
export function numericColumns(rows: readonly Row[], width: number): boolean[] {
  const lower = rows.slice(rows.length >> 1);
  return Array.from({ length: width }, (_, j) => {
    const present = lower.map(({ cells }) => cells[j] ?? "").filter((cell) => !isMissingNumber(cell));
    return present.length > 0 && present.filter(isNumber).length * 2 >= present.length;
  });
}

const isWord = (cell: string): boolean => !isNumber(cell) && !isMissingNumber(cell);

/** The text columns in which this row has something. */
const textsOf = ({ cells }: Row, numeric: readonly boolean[]): number[] =>
  [...numeric.keys()].filter((j) => !numeric[j] && cells[j]);

/** A heading appears once in its column, and a label many times. */
function hasRecurringText(row: Row, below: readonly Row[], numeric: readonly boolean[]): boolean {
  return textsOf(row, numeric).some((j) => below.some(({ cells }) => cells[j] === row.cells[j]));
}

function looksLikeData(row: Row, below: () => readonly Row[], numeric: readonly boolean[]): boolean {
  const width = numeric.length;
  if (isComment(row) && (numeric[0] || row.cells.length !== width)) return false;
  const cells = row.cells.filter((_, j) => numeric[j]);
  const [numbers, words] = [isNumber, isWord].map((test) => cells.filter(test).length);
  const fits = row.cells.length >= width && reachOf(row) <= width;
  if (numbers === 0)
    return fits && words < cells.length && cells.some(Boolean) && hasRecurringText(row, below(), numeric);
  // A title may hold a number, as in "Year,2024", but then it has words in the wrong places or too few cells.
  return words === 0 || (fits && filledIn(row).length * 2 > width && numbers >= words);
}

/** Titles that have numbers where the data do are still short, and come before a full row of words. */
const MOST_NUMBERED_TITLES = 20;

/** The place of the first row of data. Without any numbers, it is the one after the first full row. */
export function firstDataRow(rows: readonly Row[], numeric: readonly boolean[]): number {
  const width = numeric.length;
  const first = rows.findIndex((row, i) => looksLikeData(row, () => rows.slice(i + 1), numeric));
  if (first < 0)
    return (
      1 +
      Math.max(
        0,
        rows.findIndex((row) => filledIn(row).length * 2 > width),
      )
    );
  const next = rows.slice(first, first + MOST_NUMBERED_TITLES);
  const firstFull = next.findIndex((row) => reachOf(row) >= width);
  return firstFull > 0 && next[firstFull].cells.slice(0, width).every(isWord) ? first + firstFull + 1 : first;
}

/** Fewer rows than this cannot show that a column never holds a whole number. */
const ENOUGH_ROWS = 10;

/** Whether a first row that has numbers where the data do is a header all the same. */
export function isHeaderWithNumbers(row: Row, below: readonly Row[], numeric: readonly boolean[]): boolean {
  if (below.length === 0 || hasRecurringText(row, below, numeric)) return false;
  const { cells } = row;
  const texts = textsOf(row, numeric);
  const numbers = cells.filter(isNumber).map(Number);
  const words = cells.filter((cell, j) => numeric[j] && isWord(cell)).length;
  if (cells.some(isLabelName) || words > (texts.length > 0 ? 0 : numbers.length)) return true;

  const step = numbers[1] - numbers[0];
  if (!(step > 0) || !numbers.every((value, i) => Number.isInteger(value) && value === numbers[0] + i * step))
    return false;
  const columnAt = (j: number): string[] => below.map((other) => other.cells[j] ?? "");
  // pandas numbers unnamed columns from 0.
  if (numbers[0] === 0 && step === 1) {
    const isUnlikeData = (j: number): boolean =>
      (!numeric[j] || below.length >= ENOUGH_ROWS) && !columnAt(j).some((cell) => /^-?\d+$/.test(cell));
    return cells.some((cell, j) => isNumber(cell) && isUnlikeData(j));
  }
  // Years and wavelengths rise evenly, lie outside their columns' values, and stand beside the label's name.
  const isFarOff = (cell: string, j: number): boolean => {
    const values = columnAt(j).map(Number).filter(Number.isFinite);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = numbers.length > 2 ? 0 : high - low;
    return !numeric[j] || Number(cell) < low - margin || Number(cell) > high + margin;
  };
  return texts.some((j) => new Set(columnAt(j)).size * 2 <= below.length) && cells.every(isFarOff);
}
