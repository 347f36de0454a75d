import { type Dataset, type Described, fail } from "@fisherkit/core";
import { checkLimit, compareLabels, MAX_COLUMNS } from "@fisherkit/core/toolkit";
import { isMissingText, labelIn } from "../cells.ts";
import { chooseColumns, type LabelNeed, type LeftOut } from "../columns/choose.ts";
import { type Match, matchTable } from "../columns/match.ts";
import { columnNames, findColumns } from "../columns/names.ts";
import { cellsAt, marksOf, profileOf } from "../columns/profile.ts";
import { featuresOf, type Schema, schemaOf } from "../columns/schema.ts";
import { openTable, rowReaderFor } from "../formats/open.ts";
import type { ReadOptions, Source } from "../source.ts";
import type { Table } from "../table.ts";
import { levelKey } from "./builder.ts";
import { type Part, Reading, type Summary } from "./reading.ts";

const MAX_LEVELS = 1000;

export interface OpenOptions extends ReadOptions {
  /** "required" for training and testing. With "optional", a label is carried along but a row may lack it. */
  readonly labels?: LabelNeed;
  /** Columns whose text goes with each row. */
  readonly keep?: readonly string[];
}

async function openAll(
  sources: readonly Source[],
  options: ReadOptions,
  expected: readonly string[],
): Promise<Table[]> {
  if (sources.length === 0) fail("BAD_FILE", "There is no file to read.");
  const tables: Table[] = [];
  for (const source of sources) {
    const table = await openTable(source, options, expected);
    if (table.sample.length === 0) fail("BAD_FILE", `${table.name} has no data rows.`);
    tables.push(table);
  }
  return tables;
}

function partOf(table: Table, source: Source, schema: Schema, match: Match, options: OpenOptions): Part {
  const marks = marksOf(table, options.decimal);
  const { name, dialect, width, names, firstLine, skipped } = table;
  const headings = columnNames(table);
  const columnAt = (position: number): { name: string; position: number; mark: (typeof marks)[number] } => ({
    name: headings[position],
    position,
    mark: marks[position],
  });
  const recipe = {
    table: { name, dialect, width, names, firstLine, skipped },
    columns: schema.columns.map(({ levels }, j) => ({ ...columnAt(match.positions[j]), levels })),
    label: source.label === undefined && match.label !== undefined ? columnAt(match.label) : undefined,
    fileLabel: source.label,
    needsLabel: (options.labels ?? "required") === "required",
    rename: (options.rename ?? []).map(([old, renamed]) => [labelIn(old), labelIn(renamed)] as const),
    classes: options.classes?.map((label) => labelIn(label)),
    keep: findColumns(table, options.keep ?? [], "--keep"),
  };
  return { table, recipe };
}

/** Text features need their values before any row can be converted, which takes a pass of its own. */
async function withLevels(
  schema: Schema,
  tables: readonly Table[],
  matches: readonly Match[],
): Promise<Schema> {
  const found = schema.columns.map(({ levels }) => levels && new Map<string, string>());
  if (!found.some(Boolean)) return schema;
  for (const [t, table] of tables.entries()) {
    const rowsIn = await rowReaderFor(table);
    for await (const piece of table.pieces(4096)) {
      for (const { cells } of rowsIn(piece)) {
        for (const [j, levels] of found.entries()) {
          const cell = cells[matches[t].positions[j]];
          if (!levels || isMissingText(cell) || levels.has(levelKey(cell))) continue;
          levels.set(levelKey(cell), String(labelIn(cell)));
          checkLimit(
            levels.size,
            MAX_LEVELS,
            `different values in the text column ${schema.columns[j].name}`,
          );
        }
      }
    }
  }
  const columns = schema.columns.map((column, j) => ({
    ...column,
    ...(found[j] && { levels: [...found[j].values()].sort(compareLabels) }),
  }));
  checkLimit(featuresOf({ columns }).length, MAX_COLUMNS, "features");
  return { ...schema, columns };
}

/** Understands training files: finds the label and the features, from the start of each. */
export async function openData(sources: readonly Source[], options: OpenOptions = {}): Promise<Reading> {
  const opened = await openAll(sources, options, []);
  // Sparse files each show only the features that they use.
  const sparse = opened.flatMap(({ dialect, names }) => (dialect.format === "libsvm" && names) || []);
  const tables = sparse.length > 0 && sources.length > 1 ? await openAll(sources, options, sparse) : opened;
  const lead = Math.max(
    0,
    sources.findIndex(({ label }) => label === undefined),
  );
  const first = tables[lead];
  const labels = options.labels ?? "required";
  const needOf = (t: number): LabelNeed => (sources[t].label === undefined ? labels : "none");
  const alike = tables.filter(
    ({ width, names }, t) =>
      needOf(t) === needOf(lead) && width === first.width && `${names}` === `${first.names}`,
  );
  const profiles = Array.from({ length: first.width }, (_, j) =>
    profileOf(
      alike.flatMap((table) => cellsAt(table, j)),
      first.declaredText?.includes(j),
    ),
  );
  const evidence = {
    profiles,
    files: alike.map(({ name }) => name),
    isWhole: alike.every(({ isWhole }) => isWhole),
  };
  const { schema: chosen, leftOut } = chooseColumns(first, evidence, options, needOf(lead));
  const own = { positions: chosen.columns.map(({ position }) => position), label: chosen.label?.position };
  const matches = tables.map((table, t) => {
    if (alike.includes(table)) return own;
    if (!table.names && needOf(t) === "none" && needOf(lead) === "none" && table.width !== first.width) {
      fail("BAD_COLUMN", `${table.name} has ${table.width} columns, but ${first.name} has ${first.width}.`);
    }
    return matchTable(chosen, table, { need: needOf(t) });
  });
  const schema = await withLevels(chosen, tables, matches);
  const parts = tables.map((table, t) => partOf(table, sources[t], schema, matches[t], options));
  return new Reading(parts, schema, leftOut, labels === "required");
}

/** Reads more files as a model's or a dataset's were read: a test set, or rows to predict. */
export async function openLike(
  like: Described,
  sources: readonly Source[],
  options: OpenOptions = {},
): Promise<Reading> {
  const schema = schemaOf(like);
  const tables = await openAll(sources, options, like.features);
  const leftOut: LeftOut[] = [];
  const parts = tables.map((table, t) => {
    const need = sources[t].label === undefined ? (options.labels ?? "required") : "none";
    const match = matchTable(schema, table, { need, label: options.label, classes: like.classes });
    const used = new Set([...match.positions, match.label]);
    for (const [j, name] of columnNames(table).entries())
      if (!used.has(j) && t === 0) leftOut.push({ name, why: "not a feature" });
    return partOf(table, sources[t], schema, match, options);
  });
  return new Reading(parts, schema, leftOut, false);
}

/**
 * Reads whole files into a Dataset.
 *
 * @example const { data } = await readDataset([bytesSource("people.csv", bytes)], { label: "sex" });
 */
export async function readDataset(
  sources: readonly Source[],
  options?: OpenOptions,
): Promise<{ data: Dataset; summary: Summary }> {
  const reading = await openData(sources, options);
  return { data: await reading.dataset(), summary: reading.summary };
}
