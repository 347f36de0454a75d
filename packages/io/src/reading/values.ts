// From a cell to its features.
import { fail, type Message } from "@fisherkit/core";
import { firstFew, message, setting, show } from "@fisherkit/core/messages";
import { LARGEST_VALUE } from "@fisherkit/core/toolkit";
import {
  ambiguousMark,
  type Cell,
  isMissingNumber,
  isMissingText,
  missingCodeTest,
  numberIn,
} from "../cells.ts";
import { levelKey } from "../columns/levels.ts";
import { indicatedLevels } from "../columns/schema.ts";
import { withoutUnit } from "../units.ts";
import type { Recipe, RecipeColumn } from "./recipe.ts";

function whyNoNumber(cell: Cell, { unit, mark }: RecipeColumn): Message {
  const bare = withoutUnit(cell, unit);
  const isInfinite = typeof cell === "number" && !Number.isFinite(cell);
  if (!isInfinite && !Number.isNaN(numberIn(bare, mark)))
    return message("io.value-too-large", "{cell} is too large to square. Rescale the column.", {
      cell: `${cell}`,
    });
  if (ambiguousMark(String(bare))) {
    return message(
      "io.mark-unclear",
      "{cell} may have a decimal or a thousands mark. Name the decimal mark with {point} or {comma}",
      { cell: show(cell), point: setting("decimal", "."), comma: setting("decimal", ",") },
    );
  }
  const values = { cell: show(String(cell)), unit, na: setting("na"), ignore: setting("ignore") };
  return unit
    ? message("io.other-unit-in-cell", "{cell} is not a number in {unit}, the unit of this column.", values)
    : message(
        "io.not-a-number",
        "{cell} is not a number. Fix it, declare it missing with {na}, or leave the column out with {ignore}.",
        values,
      );
}

/** Writes a cell's features at `at`, as NaN if it is missing. Returns whether it was there. */
export type CellWriter = (cell: Cell, values: Float64Array, at: number, line: number) => boolean;

export function cellWriters({ table, columns, na }: Recipe): CellWriter[] {
  const isCode = missingCodeTest(na);
  const refuse = ({ name, position }: RecipeColumn, line: number, why: Message): never =>
    fail(
      "BAD_FILE",
      message("io.at-cell", "{file}, line {line}, column {column}: {why}", {
        file: table.name,
        line: `${line}`,
        column: table.names ? name : `${position + 1}`,
        why,
      }),
    );

  function numberWriter(column: RecipeColumn): CellWriter {
    return (cell, values, at, line) => {
      const value =
        na.length > 0 && isCode(cell) ? Number.NaN : numberIn(withoutUnit(cell, column.unit), column.mark);
      values[at] = value;
      if (Math.abs(value) <= LARGEST_VALUE) return true;
      return isMissingNumber(cell) || isCode(cell) ? false : refuse(column, line, whyNoNumber(cell, column));
    };
  }

  function levelWriter(column: RecipeColumn, levels: readonly string[]): CellWriter {
    const indicated = indicatedLevels(column);
    const indicators = new Map(levels.map((level) => [levelKey(level), indicated.indexOf(level)]));
    return (cell, values, at, line) => {
      // A file may declare a value such as NA.
      const isMissing = isCode(cell) || (isMissingText(cell) && !levels.includes(cell as string));
      values.fill(isMissing ? Number.NaN : 0, at, at + indicated.length);
      if (isMissing) return false;
      const indicator = indicators.get(levelKey(cell));
      if (indicator === undefined) {
        const why = message("io.unseen-level", "{cell} was not seen in training, which had {levels}.", {
          cell: show(cell),
          levels: firstFew(levels),
        });
        return refuse(column, line, why);
      }
      if (indicator >= 0) values[at + indicator] = 1;
      return true;
    };
  }

  return columns.map((column) => (column.levels ? levelWriter(column, column.levels) : numberWriter(column)));
}
