import type { Label } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { checkLimit, LARGEST_VALUE, MAX_CLASSES } from "@fisherkit/core/toolkit";
import { type Cell, isMissingText, missingCodeTest, missingNumbers } from "../cells.ts";
import { levelKey } from "../columns/levels.ts";
import { isBlank, type Row } from "../table.ts";
import { extremesOf, noExtremes } from "./extremes.ts";
import { isAskedFor, isMissingLabel, renamed, writtenLabel } from "./labels.ts";
import { type Converted, isInData, type Recipe, RowState } from "./recipe.ts";
import { type CellWriter, cellWriters } from "./values.ts";

const NO_LABEL = -1;
const OTHER_CLASS = -2;

/** Past this many cells of a file, far values are looked for in only some of the rows. */
const CLOSELY_WATCHED = 2 ** 20;
const WATCH_STEP = 32;

interface Spelling {
  readonly label: Label;
  readonly code: number;
}

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** As among labels, the code 1.10 is not 1.1, although 1.0 is 1. */
function codeKey(cell: Cell): string {
  return typeof cell === "string" && /^\d+\.\d*[1-9]0+$/.test(cell) ? cell : levelKey(cell);
}

/** Collects a piece's rows. Both the general and the quick way of reading feed it. */
export class PieceBuilder {
  readonly values: Float64Array;
  /** Where the current row starts in `values`. */
  start = 0;
  readonly #recipe: Recipe;
  readonly #isCode: (cell: Cell) => boolean;
  readonly #missingNumbers: readonly number[];
  readonly #lines: Int32Array;
  readonly #states: Uint8Array;
  readonly #codes: Int32Array;
  readonly #groups: string[] = [];
  readonly #kept: string[][] = [];
  readonly #files: string[] = [];
  readonly #found = new Map<Label, number>();
  readonly #written = new Set<Label>();
  readonly #spellings = new Map<Cell, Spelling>();
  readonly #keys = new Map<Cell, string>();
  readonly #missing = new Map<string, number>();
  readonly #others = new Map<Label, number>();
  /** The columns that the current row lacks. */
  readonly #lacking: string[] = [];
  #writers?: readonly CellWriter[];
  #elsewhere = 0;
  #rows = 0;

  constructor(recipe: Recipe, mostRows: number) {
    this.#recipe = recipe;
    this.#isCode = missingCodeTest(recipe.na);
    this.#missingNumbers = missingNumbers(recipe.na);
    this.#lines = new Int32Array(mostRows);
    this.#states = new Uint8Array(mostRows);
    this.#codes = new Int32Array(mostRows);
    this.values = new Float64Array(mostRows * recipe.features.length);
  }

  addRow(row: Row): void {
    const { values, start } = this;
    const { columns } = this.#recipe;
    for (let k = 0; k < columns.length; k++) {
      const { position, offset, levels, name } = columns[k];
      const cell = row.cells[position];
      if (typeof cell === "number" && !levels && Math.abs(cell) <= LARGEST_VALUE)
        values[start + offset] = cell;
      else {
        this.#writers ??= cellWriters(this.#recipe);
        if (!this.#writers[k](cell, values, start + offset, row.line)) this.#lacking.push(name);
      }
    }
    this.endRow(row, this.#lacking.length === columns.length && row.label === undefined && isBlank(row));
  }

  /** Ends a row whose features are in `values`. Of its cells, only those of the other columns are read. */
  endRow({ cells, line, label: ownLabel, file }: Row, isBlankRow = false): void {
    const { label, where, groups, keep, features } = this.#recipe;
    if (this.#missingNumbers.length > 0) this.#emptyCodes();
    const spelling = this.#spellingOf(ownLabel ?? label?.fileLabel ?? cells[label?.position ?? 0]);
    if (where && (this.#keyOf(cells[where.position]) === this.#keyOf(where.value)) !== where.isWanted) {
      if (!isBlankRow) this.#elsewhere++;
    } else if (spelling.code === OTHER_CLASS) count(this.#others, spelling.label);
    else {
      const group = groups === undefined ? undefined : this.#keyOf(cells[groups]);
      const state = isBlankRow ? RowState.blank : this.#stateOf(spelling, group);
      if (isInData(state)) this.start += features.length;
      if (group !== undefined) this.#groups.push(group);
      if (file !== undefined) this.#files.push(file);
      if (keep.length > 0) this.#kept.push(keep.map((j) => (Number.isNaN(cells[j]) ? "" : String(cells[j]))));
      this.#lines[this.#rows] = line;
      this.#states[this.#rows] = state;
      this.#codes[this.#rows++] = spelling.code;
    }
    if (this.#lacking.length > 0) this.#lacking.length = 0;
  }

  #stateOf({ code }: Spelling, group: string | undefined): number {
    if ((code === NO_LABEL && this.#recipe.needsLabel) || group === "") return RowState.unlabelled;
    if (this.#lacking.length === 0) return RowState.complete;
    for (const name of this.#lacking) count(this.#missing, name);
    return this.#recipe.keepsIncomplete ? RowState.keptIncomplete : RowState.dropped;
  }

  #emptyCodes(): void {
    for (const { offset, levels, name } of this.#recipe.columns) {
      if (levels || !this.#missingNumbers.includes(this.values[this.start + offset])) continue;
      this.values[this.start + offset] = Number.NaN;
      this.#lacking.push(name);
    }
  }

  /** The same for cells that hold the same value. A missing one is "". */
  #keyOf(cell: Cell): string {
    let key = this.#keys.get(cell);
    if (key === undefined) {
      key = isMissingText(cell) || this.#isCode(cell) ? "" : codeKey(cell);
      this.#keys.set(cell, key);
    }
    return key;
  }

  #spellingOf(cell: Cell): Spelling {
    const key = this.#recipe.label ? cell : "";
    let spelling = this.#spellings.get(key);
    if (!spelling) {
      spelling = this.#readLabel(key);
      this.#spellings.set(key, spelling);
    }
    return spelling;
  }

  #readLabel(cell: Cell): Spelling {
    const { label: labelling, needsLabel, table } = this.#recipe;
    if (!labelling) return { label: "", code: NO_LABEL };
    const written = writtenLabel(cell, labelling);
    const label = renamed(written, labelling);
    const isMissing =
      isMissingLabel(cell, labelling) || (labelling.fileLabel === undefined && this.#isCode(cell));
    if (isMissing && label === written) return { label, code: NO_LABEL };
    this.#written.add(written);
    if (label === "") return { label, code: NO_LABEL };
    if (!isAskedFor(label, labelling)) return { label, code: OTHER_CLASS };
    if (!this.#found.has(label)) this.#found.set(label, this.#found.size);
    if (needsLabel)
      checkLimit(
        this.#found.size,
        MAX_CLASSES,
        message("io.classes-in", "classes in {file}", { file: table.name }),
      );
    return { label, code: this.#found.get(label) as number };
  }

  finish(): Converted {
    const values = this.values.subarray(0, this.start);
    const { length: width } = this.#recipe.features;
    const step = this.#lines[0] * width < CLOSELY_WATCHED ? 1 : WATCH_STEP;
    return {
      values,
      lines: this.#lines.subarray(0, this.#rows),
      states: this.#states.subarray(0, this.#rows),
      codes: this.#codes.subarray(0, this.#rows),
      found: [...this.#found.keys()],
      groups: this.#groups,
      kept: this.#kept,
      files: this.#files,
      written: [...this.#written],
      missing: this.#missing,
      others: this.#others,
      elsewhere: this.#elsewhere,
      extremes: this.#recipe.isPicture ? noExtremes(0) : extremesOf(values, width, step),
    };
  }
}
