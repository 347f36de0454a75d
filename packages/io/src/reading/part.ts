// One file of a reading, and how its pieces are converted.
import type { Label } from "@fisherkit/core";
import type { Cell } from "../cells.ts";
import { type MarkEvidence, markOf } from "../columns/marks.ts";
import type { Match } from "../columns/matching.ts";
import { columnNames, findColumns } from "../columns/names.ts";
import { cellsAt, Profile } from "../columns/profile.ts";
import { featuresOf, type Schema, type SchemaColumn } from "../columns/schema.ts";
import { rowsOf } from "../formats/rows.ts";
import type { OpenOptions } from "../source.ts";
import type { Piece, Table } from "../table.ts";
import type { Labelling } from "./labels.ts";
import type { Recipe } from "./recipe.ts";

export interface Part {
  /** Without its sample, which would only burden the memory from here on. */
  readonly table: Table;
  readonly recipe: Recipe;
  /** The different cells of the sample, for the label and for the column that marks the test rows. */
  readonly sampled: { readonly labels: readonly Cell[]; readonly where: readonly Cell[] };
}

/** A file whose columns have been found. */
export interface MatchedFile {
  readonly table: Table;
  readonly fileLabel?: Label;
  readonly match: Match;
  readonly marks: MarkEvidence;
}

/** What all the files of a reading have in common. */
export interface Common {
  readonly schema: Schema;
  /** Those of the schema's columns that are read. */
  readonly used: readonly SchemaColumn[];
  readonly options: OpenOptions;
  readonly keepsIncomplete: boolean;
  readonly known: readonly Label[];
  readonly isVerbatim: boolean;
}

function labellingOf({ table, fileLabel, match, marks }: MatchedFile, common: Common): Labelling | undefined {
  const { options, known, isVerbatim } = common;
  const shared = {
    name: "label",
    mark: ".",
    known,
    isVerbatim,
    rename: options.rename,
    classes: options.classes,
  } as const;
  if (fileLabel !== undefined) return { ...shared, fileLabel: `${fileLabel}`, missing: "only-empty" };
  const position = match.label;
  const cells = position === undefined ? table.rowLabels : cellsAt(table, position);
  if (!cells) return undefined;
  const isDeclared = position === undefined ? !options.labelFile : table.declared?.text?.includes(position);
  const areNumbers =
    known.length > 0
      ? known.every((label) => typeof label === "number")
      : new Profile(cells).kind === "numbers";
  const missing = isDeclared ? "only-empty" : areNumbers ? "as-numbers" : "as-text";
  if (position === undefined) return { ...shared, missing };
  return {
    ...shared,
    name: table.names?.[position] || "label",
    position,
    mark: markOf(table, marks, position),
    missing,
  };
}

export function partOf(file: MatchedFile, common: Common, more: Pick<Recipe, "groups" | "where">): Part {
  const { table, match, marks } = file;
  const { schema, used, options, keepsIncomplete } = common;
  const { name, dialect, width, names, units, firstLine, skipped } = table;
  const headings = columnNames(table);
  const features = featuresOf(schema);
  const offsets = new Map(features.map((feature, offset) => [feature, offset]));
  const columns = used.map((column, j) => ({
    name: table.names ? headings[match.positions[j]] : column.name,
    position: match.positions[j],
    offset: offsets.get(featuresOf({ columns: [column] })[0]) as number,
    mark: markOf(table, marks, match.positions[j], column.decimal),
    levels: column.levels,
    unit: column.unit,
  }));
  const recipe = {
    table: { name, dialect, width, names, units, firstLine, skipped },
    features,
    columns,
    label: labellingOf(file, common),
    needsLabel: (options.labels ?? "required") === "required",
    keepsIncomplete,
    na: table.na ?? [],
    isPicture: table.picture !== undefined,
    keep: findColumns(table, options.keep ?? [], "keep"),
    ...more,
  };
  const valuesAt = (position: number | undefined): Cell[] =>
    position === undefined ? [] : [...new Set(cellsAt(table, position))];
  const sampled = { labels: valuesAt(recipe.label?.position), where: valuesAt(more.where?.position) };
  return { table: { ...table, sample: [], further: undefined }, recipe, sampled };
}

/** Rows of separate cells are cheap only while few of them are alive at once. */
const LOOSE_CELLS = 2 ** 15;
const LEAST_ROWS = 64;

/** Labels that are no column go with their rows, for which text must be split here and not on another thread. */
export async function* piecesOfPart({ table, recipe }: Part, mostRows: number): AsyncIterable<Piece> {
  const rowLabels = recipe.label?.fileLabel === undefined ? table.rowLabels : undefined;
  const isText = table.dialect.format !== "cells";
  const fewer = Math.min(mostRows, Math.max(LEAST_ROWS, Math.ceil(LOOSE_CELLS / table.width)));
  if (!rowLabels) return yield* table.pieces(isText ? mostRows : fewer);
  let next = 0;
  for await (const rows of rowsOf(table, fewer))
    yield { rows: rows.map((row) => ({ ...row, label: rowLabels[next++] ?? "" })) };
}
