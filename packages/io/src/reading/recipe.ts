import type { Label } from "@fisherkit/core";
import type { Mark } from "../cells.ts";
import type { TableShape } from "../table.ts";

export interface RecipeColumn {
  readonly name: string;
  readonly position: number;
  readonly mark: Mark;
  readonly levels?: readonly string[];
}

/** All that it takes to turn one piece of a table into numbers. Plain data, so that it can go to a thread. */
export interface Recipe {
  readonly table: TableShape;
  readonly columns: readonly RecipeColumn[];
  readonly label?: RecipeColumn;
  /** The label of every row, for a file that holds one class. */
  readonly fileLabel?: Label;
  /** Whether a row without a label is incomplete. */
  readonly needsLabel: boolean;
  readonly rename: readonly (readonly [Label, Label])[];
  readonly classes?: readonly Label[];
  /** Columns whose text is carried to the output. */
  readonly keep: readonly number[];
}

/** One piece, converted. Rows of other classes than those asked for are gone; the rest keep their order. */
export interface Converted {
  /** The complete rows' features, row-major. */
  readonly values: Float64Array;
  /** For each row: its line, whether it is complete, and its place in `found` or −1. */
  readonly lines: Int32Array;
  readonly complete: Uint8Array;
  readonly codes: Int32Array;
  readonly found: readonly Label[];
  readonly kept: readonly (readonly string[])[];
  /** How many values each column lacks. */
  readonly missing: ReadonlyMap<string, number>;
  /** Labels that --classes left out, and their rows. */
  readonly others: ReadonlyMap<Label, number>;
}
