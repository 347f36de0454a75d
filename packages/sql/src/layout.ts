// Chooses a table's label and features by the rules for files, and writes the SQL that reads them.
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { type Feature, featuresFrom, missingSpellings, sumOf } from "@fisherkit/export/toolkit";
import {
  chooseColumns,
  featuresOf,
  type LabelNeed,
  type LeftOut,
  levelKey,
  levelsOf,
  type ReadOptions,
  type Schema,
} from "@fisherkit/io";
import { type Column, describeColumns, UNUSABLE } from "./columns.ts";
import { type Database, queryOf } from "./database.ts";
import { MAX_FEATURES } from "./limits.ts";
import { profileColumns } from "./profile.ts";

export type TableOptions = Pick<
  ReadOptions,
  "label" | "features" | "ignore" | "classes" | "rename" | "na" | "groups" | "testWhere"
>;

export interface Layout {
  readonly schema: Schema;
  readonly features: readonly Feature[];
  readonly leftOut: readonly LeftOut[];
  readonly label?: Column;
  /** The features' names in SQL. */
  readonly x: readonly string[];
  /** They end in `_rows`: every row's features, label, unit (its group), is_test, is_complete and row_hash. */
  readonly steps: readonly string[];
}

/** Room for several spellings of each value, within the limit on features. */
const MAX_SPELLINGS = 20 * MAX_FEATURES;

function checkFeatureCount(count: number, database: Database): void {
  if (count <= MAX_FEATURES) return;
  fail(
    "TOO_LARGE",
    message(
      "sql.too-many-features",
      "{table} gives more than {limit} features, which is the limit in a database. Each value of a text column counts as one. Choose fewer columns.",
      { table: database.name, limit: MAX_FEATURES },
    ),
  );
}

async function spellingsIn(database: Database, column: Column): Promise<string[]> {
  const step = database.step("_values", [`${column.text} AS spelling`], database.table);
  const sql = queryOf(
    [step],
    ["spelling"],
    `_values WHERE spelling IS NOT NULL GROUP BY spelling LIMIT ${MAX_SPELLINGS}`,
  );
  const rows = await database.run(
    sql,
    message("sql.task-values", "Listing the values of {column}", { column: column.name }),
  );
  return rows.map(([spelling]) => String(spelling)).sort();
}

/** The place of a text among `levels`, or −1 for one that has arrived since they were listed. */
function levelPlace(
  database: Database,
  column: Column,
  spellings: readonly string[],
  levels: readonly string[],
): string {
  const keys = levels.map(levelKey);
  const places = spellings.map(
    (text) => `WHEN ${database.dialect.string(text)} THEN ${keys.indexOf(levelKey(text))}`,
  );
  return `CASE coalesce(${column.text}, '') WHEN '' THEN NULL ${places.join(" ")} ELSE -1 END`;
}

function featureSql(database: Database, value: string, { level }: Feature): string {
  if (level === undefined) return value;
  return database.asDouble(
    `CASE WHEN ${value} = ${level} THEN 1e0 WHEN ${value} >= 0 THEN 0e0 WHEN ${value} < 0 THEN ${UNUSABLE} END`,
  );
}

export async function layoutOf(database: Database, options: TableOptions, need: LabelNeed): Promise<Layout> {
  const all = await describeColumns(database, missingSpellings(options.na));
  const facts = await profileColumns(database, all, options.label !== undefined || need === "none");
  const table = {
    name: database.name,
    names: all.map(({ name }) => name),
    width: all.length,
    columns: facts,
    isWhole: true,
  };
  const { schema: chosen, leftOut, testWhere } = chooseColumns(table, options, need);
  checkFeatureCount(chosen.columns.length, database);

  const read: string[] = [];
  const columns = [...chosen.columns];
  for (const [j, { name, position, levels: isText }] of chosen.columns.entries()) {
    const spellings = isText && (await spellingsIn(database, all[position]));
    const levels = spellings && levelsOf(spellings, name);
    if (levels) columns[j] = { name, position, levels };
    read.push(
      `${levels ? levelPlace(database, all[position], spellings, levels) : all[position].number} AS value${position}`,
    );
  }
  const schema = { ...chosen, columns };
  const features = featuresFrom({ features: featuresOf(schema), classes: [], schema });
  checkFeatureCount(features.length, database);

  const [label, group, where] = [schema.label, schema.groups, testWhere].map(
    (column) => column && all[column.position],
  );
  const roles = [
    `${label?.text ?? "''"} AS label`,
    `${group ? `lower(${group.text})` : "''"} AS unit`,
    `${where ? `CASE WHEN ${where.equals(options.testWhere?.value ?? "")} THEN 1 ELSE 0 END` : 0} AS is_test`,
  ];
  const x = features.map((_, j) => `x${j + 1}`);
  const made = features.map(
    (feature, j) => `${featureSql(database, `value${feature.column.position}`, feature)} AS ${x[j]}`,
  );
  const { hashOfDoubles, hashOfText } = database.engine;
  const hashed = [
    ...x,
    ...["label", "unit"].map((text) =>
      database.asDouble(hashOfText(`CAST(${text} AS ${database.dialect.text})`)),
    ),
  ];
  const marks = [
    `CASE WHEN ${sumOf(x)} IS NULL THEN 0 ELSE 1 END AS is_complete`,
    `${hashOfDoubles(hashed)} AS row_hash`,
  ];
  const steps = [
    database.step("_values", [...read, ...roles], database.table),
    database.step("_features", [...made, "label", "unit", "is_test"], "_values"),
    database.step("_rows", ["*", ...marks], "_features"),
  ];
  return { schema, features, leftOut, label, x, steps };
}
