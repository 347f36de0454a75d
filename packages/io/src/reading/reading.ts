import { type Dataset, fail, type Label } from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import { joinRows, sortClasses } from "@fisherkit/core/toolkit";
import type { LeftOut } from "../columns/choose.ts";
import { featuresOf, type Schema } from "../columns/schema.ts";
import type { Table } from "../table.ts";
import { type Converter, convertAll, thisThread } from "./convert.ts";
import type { Converted, Recipe } from "./recipe.ts";
import { type Counts, Tally } from "./tally.ts";

/** Keeps a converted piece small even when a short line stands for many features. */
const PIECE_VALUES = 2 ** 20;
const MOST_BATCH_VALUES = 2 ** 21;
const MAX_HELD_VALUES = 2 ** 28;

export interface Part {
  readonly table: Table;
  readonly recipe: Recipe;
}

/** Some rows as they stood in the file, incomplete ones too. */
export interface Stretch {
  /** The complete rows, without labels. */
  readonly data: Dataset;
  readonly rows: readonly {
    readonly isComplete: boolean;
    readonly label?: Label;
    readonly kept: readonly string[];
  }[];
}

/** What was read, in a form that can be shown or sent to another thread. */
export interface Summary extends Counts {
  readonly files: readonly {
    readonly name: string;
    readonly description: string;
    readonly skipped: number;
  }[];
  readonly schema: Schema;
  readonly features: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

/** Files whose columns have been understood. Each pass reads them again, a piece at a time. */
export class Reading {
  readonly parts: readonly Part[];
  readonly schema: Schema;
  readonly features: readonly string[];
  /** May be replaced by one that uses other threads. */
  converter: Converter = thisThread;
  readonly #leftOut: readonly LeftOut[];
  readonly #checksLabels: boolean;
  #counts: Counts = new Tally().counts();

  constructor(parts: readonly Part[], schema: Schema, leftOut: readonly LeftOut[], checksLabels: boolean) {
    this.parts = parts;
    this.schema = schema;
    this.features = featuresOf(schema);
    this.#leftOut = leftOut;
    this.#checksLabels = checksLabels;
    if (new Set(this.features).size < this.features.length)
      fail("BAD_COLUMN", "Two features would have the same name. Rename a column.");
  }

  /** The counts are those of the last whole pass. */
  get summary(): Summary {
    const files = this.parts.map(({ table: { name, description, skipped } }) => ({
      name,
      description,
      skipped,
    }));
    return { ...this.#counts, files, schema: this.schema, features: this.features, leftOut: this.#leftOut };
  }

  async *#converted(): AsyncIterable<Converted> {
    const tally = new Tally();
    for (const { table, recipe } of this.parts) {
      const pieces = table.pieces(Math.ceil(PIECE_VALUES / Math.max(table.width, this.features.length)));
      for await (const converted of convertAll(recipe, pieces, this.converter)) {
        tally.add(table.name, converted);
        yield converted;
      }
    }
    this.#counts = tally.counts();
    if (this.#checksLabels) tally.checkLabels(this.parts[0].recipe.classes);
  }

  #datasetOf(values: Float64Array): Dataset {
    const { features, schema } = this;
    return {
      kind: "dataset",
      values,
      rows: values.length / features.length,
      columns: features.length,
      features,
      classes: [],
      schema,
    };
  }

  async *#pieces(): AsyncIterable<Dataset> {
    for await (const { values, complete, codes, found } of this.#converted()) {
      if (values.length === 0) continue;
      const data = this.#datasetOf(values);
      const present = data.rows === codes.length ? codes : codes.filter((_, i) => complete[i]);
      const classes = this.parts[0].recipe.needsLabel
        ? sortClasses(found.filter((_, code) => present.includes(code)))
        : [];
      const places = found.map((label) => classes.indexOf(label));
      yield classes.length > 0 ? { ...data, classes, labels: present.map((code) => places[code]) } : data;
    }
    const { rows, missing } = this.#counts;
    if (rows > 0) return;
    const why =
      missing.length > 0
        ? `: each lacks a value in ${listOf(missing.map(({ name }) => name))}. Leave such a column out with --ignore`
        : "";
    fail("BAD_FILE", `${listOf(this.parts.map(({ table }) => table.name))} has no complete rows${why}.`);
  }

  /** Every row in its place, for output that lines up with the input. */
  async *stretches(): AsyncIterable<Stretch> {
    for await (const { values, complete, codes, found, kept } of this.#converted()) {
      const rows = Array.from(codes, (code, i) => ({
        isComplete: complete[i] === 1,
        label: found[code],
        kept: kept[i] ?? [],
      }));
      yield { data: this.#datasetOf(values), rows };
    }
  }

  /** The complete rows, in batches that each know only their own classes. */
  async *batches(): AsyncIterable<Dataset> {
    // Merging a batch's moments costs as much as hundreds of rows do, so wide rows wait for more.
    const enough = Math.min(MOST_BATCH_VALUES, 16 * this.features.length ** 2);
    let waiting: Dataset[] = [];
    let size = 0;
    for await (const piece of this.#pieces()) {
      waiting.push(piece);
      size += piece.values.length;
      if (size < enough) continue;
      yield joinRows(waiting);
      [waiting, size] = [[], 0];
    }
    if (size > 0) yield joinRows(waiting);
  }

  /** All the complete rows at once. */
  async dataset(): Promise<Dataset> {
    const pieces: Dataset[] = [];
    let size = 0;
    for await (const piece of this.#pieces()) {
      size += piece.values.length;
      if (size > MAX_HELD_VALUES)
        fail("TOO_LARGE", "The rows are past the limit of 2 GiB for work that must hold them all.");
      pieces.push(piece);
    }
    return joinRows(pieces);
  }
}
