import { fail, type Label } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { checkLimit, LARGEST_VALUE, MAX_CLASSES, nameKey } from "@fisherkit/core/toolkit";
import { doubtfulMark, isMissingNumber, isMissingText, labelIn, numberIn } from "../cells.ts";
import { indicatedLevels } from "../columns/schema.ts";
import type { Converted, Recipe, RecipeColumn } from "./recipe.ts";

const NO_LABEL = -1;
const OTHER_CLASS = -2;

/** The key under which values of a text column are the same. */
export function levelKey(cell: string): string {
  return nameKey(String(labelIn(cell)));
}

interface Target extends RecipeColumn {
  /** Of its first feature in a row. */
  readonly offset: number;
  /** For a text column: the indicator of each value, or −1 for the value that has none. */
  readonly indicators?: ReadonlyMap<string, number>;
}

/** Collects a piece's rows. Both the general and the quick way of reading feed it, cell by cell. */
export class PieceBuilder {
  readonly values: Float64Array;
  /** Where the current row starts in `values`. */
  start = 0;
  /** By position in the file. */
  readonly targets: (Target | undefined)[];
  readonly #recipe: Recipe;
  readonly #width: number;
  readonly #lines: Int32Array;
  readonly #complete: Uint8Array;
  readonly #codes: Int32Array;
  readonly #kept: string[][] = [];
  readonly #found = new Map<Label, number>();
  readonly #spellings = new Map<string, { label: Label; code: number }>();
  readonly #missing = new Map<string, number>();
  readonly #others = new Map<Label, number>();
  #lacking: string[] = [];
  #rows = 0;

  constructor(recipe: Recipe, mostRows: number) {
    this.#recipe = recipe;
    this.#lines = new Int32Array(mostRows);
    this.#complete = new Uint8Array(mostRows);
    this.#codes = new Int32Array(mostRows);
    this.targets = new Array(recipe.table.width).fill(undefined);
    let offset = 0;
    for (const column of recipe.columns) {
      const indicated = indicatedLevels(column);
      const indicators =
        column.levels && new Map(column.levels.map((level) => [levelKey(level), indicated.indexOf(level)]));
      const { name, position, mark, levels } = column;
      this.targets[position] = { name, position, mark, levels, offset, indicators };
      offset += indicators ? indicated.length : 1;
    }
    this.#width = offset;
    this.values = new Float64Array(mostRows * offset);
  }

  #refuse({ name, position }: RecipeColumn, line: number, why: string): never {
    const { table } = this.#recipe;
    return fail(
      "BAD_FILE",
      `${table.name}, line ${line}, column ${table.names ? name : position + 1}: ${why}`,
    );
  }

  /** Reads a trimmed cell of a feature's column. */
  put(target: Target, cell: string, line: number): void {
    const at = this.start + target.offset;
    if (target.indicators) {
      const indicator = target.indicators.get(levelKey(cell));
      this.values.fill(0, at, at + indicatedLevels(target).length);
      if (isMissingText(cell)) this.#lacking.push(target.name);
      else if (indicator === undefined) {
        this.#refuse(
          target,
          line,
          `${show(cell)} was not seen in training, which had ${listOf(target.levels ?? [])}.`,
        );
      } else if (indicator >= 0) this.values[at + indicator] = 1;
      return;
    }
    const value = numberIn(cell, target.mark);
    if (Math.abs(value) <= LARGEST_VALUE) this.values[at] = value;
    else if (!Number.isNaN(value))
      this.#refuse(target, line, `${cell} is too large to square. Rescale the column.`);
    else if (isMissingNumber(cell)) this.#lacking.push(target.name);
    else if (doubtfulMark(cell)) {
      this.#refuse(
        target,
        line,
        `${show(cell)} may have a decimal or a thousands mark. Say which with --decimal . or --decimal ,`,
      );
    } else
      this.#refuse(
        target,
        line,
        `${show(cell)} is not a number. Mend it, empty it, or leave the column out with --ignore.`,
      );
  }

  #codeOf(cell: string): { label: Label; code: number } {
    const { rename, classes, label: column, table } = this.#recipe;
    const read = labelIn(cell, column?.mark);
    const label = rename.find(([old]) => old === read)?.[1] ?? read;
    if ((column && isMissingText(cell) && label === read) || label === "") return { label, code: NO_LABEL };
    if (classes && !classes.includes(label)) return { label, code: OTHER_CLASS };
    if (!this.#found.has(label)) this.#found.set(label, this.#found.size);
    if (this.#recipe.needsLabel) checkLimit(this.#found.size, MAX_CLASSES, `classes in ${table.name}`);
    return { label, code: this.#found.get(label) as number };
  }

  /** Ends the row. `labelCell` is its trimmed label, where the file has a column of them. */
  endRow(line: number, labelCell: string | undefined, kept?: string[]): void {
    const { fileLabel, needsLabel, label: column } = this.#recipe;
    const cell = labelCell ?? String(fileLabel ?? "");
    let spelling = this.#spellings.get(cell);
    if (!spelling) {
      spelling = this.#codeOf(cell);
      this.#spellings.set(cell, spelling);
    }
    const lacking = this.#lacking;
    if (spelling.code === NO_LABEL && needsLabel) lacking.push(column?.name ?? "label");
    if (lacking.length > 0) this.#lacking = [];
    if (spelling.code === OTHER_CLASS) {
      this.#others.set(spelling.label, (this.#others.get(spelling.label) ?? 0) + 1);
      return;
    }
    for (const name of lacking) this.#missing.set(name, (this.#missing.get(name) ?? 0) + 1);
    if (lacking.length === 0) {
      this.#complete[this.#rows] = 1;
      this.start += this.#width;
    }
    if (kept) this.#kept.push(kept);
    this.#lines[this.#rows] = line;
    this.#codes[this.#rows++] = spelling.code;
  }

  finish(): Converted {
    return {
      values: this.values.subarray(0, this.start),
      lines: this.#lines.subarray(0, this.#rows),
      complete: this.#complete.subarray(0, this.#rows),
      codes: this.#codes.subarray(0, this.#rows),
      found: [...this.#found.keys()],
      kept: this.#kept,
      missing: this.#missing,
      others: this.#others,
    };
  }
}
