import { fail } from "@fisherkit/core";

export interface Row {
  readonly cells: readonly string[];
  /** Where it starts in the file, from 1. */
  readonly line: number;
}

/** Whole lines of a file, which can be read without the rest. */
export interface TextPiece {
  readonly text: string;
  readonly line: number;
}

export type Piece = TextPiece | { readonly rows: readonly Row[] };

/** A character, or runs of blanks: any run, or only those of two spaces or a tab. */
export type Separator = "," | ";" | "\t" | "|" | "blanks" | "gaps" | (string & {});

/** How to turn a piece of text into rows. It is plain data, so that it can go to another thread. */
export type Dialect =
  | { readonly format: "delimited"; readonly separator: Separator }
  | { readonly format: "arff"; readonly zeros: readonly string[] }
  | { readonly format: "libsvm"; readonly first: number; readonly width: number }
  | { readonly format: "json-lines"; readonly keys?: readonly string[] }
  | { readonly format: "cells" };

/** Where the table lies among a file's rows. */
export interface Layout {
  readonly width: number;
  /** Absent for a table without a header. */
  readonly names?: readonly string[];
  /** Rows that start before this line are titles or the header. */
  readonly firstLine: number;
  /** How many lines of titles and comments were passed over. */
  readonly skipped: number;
}

export interface Table extends Layout {
  readonly name: string;
  /** In words, such as "semicolon-separated". */
  readonly description: string;
  readonly dialect: Dialect;
  /** The first rows, from which the columns are judged. */
  readonly sample: readonly Row[];
  /** Whether the sample is the whole table. */
  readonly isWhole: boolean;
  /** Columns that the file itself declares to be text. */
  readonly declaredText?: readonly number[];
  readonly sheets?: readonly string[];
  /** None has more than `mostRows` rows. */
  pieces(mostRows: number): AsyncIterable<Piece> | Iterable<Piece>;
}

/** What it takes to read a piece of a table. */
export type TableShape = Pick<Table, "name" | "dialect" | keyof Layout>;

export function refuseLine(file: string, line: number, why: string): never {
  return fail("BAD_FILE", `${file}, line ${line}: ${why}`);
}

export function isBlank({ cells }: Row): boolean {
  return cells.every((cell) => cell === "");
}

export function isComment({ cells }: Row): boolean {
  return /^(#|%|\/\/|```)/.test(cells[0] ?? "");
}

/** The number of cells up to the last that holds anything. */
export function reachOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== "") + 1;
}

export function mostCommon<T>(values: Iterable<T>): { value: T | undefined; count: number } {
  const counts = new Map<T, number>();
  let best: { value: T | undefined; count: number } = { value: undefined, count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}

export function* linesOf({ text, line }: TextPiece): Iterable<TextPiece> {
  for (const [offset, content] of text.split("\n").entries()) {
    if (content.trim()) yield { text: content.trim(), line: line + offset };
  }
}

/** A table whose rows are all in memory. */
export function tableOfRows(name: string, description: string, layout: Layout, rows: readonly Row[]): Table {
  function* pieces(mostRows: number): Iterable<Piece> {
    for (let first = 0; first < rows.length; first += mostRows)
      yield { rows: rows.slice(first, first + mostRows) };
  }
  return { ...layout, name, description, dialect: { format: "cells" }, sample: rows, isWhole: true, pieces };
}
