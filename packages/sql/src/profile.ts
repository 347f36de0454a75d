// Counts what the rules for labels and identifiers need to know of each column. No row is fetched.
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { inGroups } from "@fisherkit/export/toolkit";
import type { ColumnFacts } from "@fisherkit/io";
import { type Column, UNUSABLE } from "./columns.ts";
import { type Database, queryOf } from "./database.ts";

export const SAMPLE_ROWS = 10_000;

const COLUMNS_PER_QUERY = 100;

const NESTED: ColumnFacts = { kind: "text", present: 1, distinct: 1, whole: false, least: 0, greatest: 0 };

function factsOf(column: Column, counts: readonly unknown[]): ColumnFacts {
  const [present, distinct, numbers, fractions, least, greatest] = counts.map(Number);
  // As in a file, a few words among numbers are mistakes, which are refused later.
  const areNumbers = column.isNumeric || 2 * numbers >= present;
  const kind = present === 0 ? "empty" : areNumbers ? "numbers" : "text";
  // A table has no order, so any unbroken run of whole numbers may count its rows.
  return { kind, present, distinct, whole: areNumbers && fractions === 0, least, greatest, rises: true };
}

async function countIn(
  database: Database,
  columns: readonly Column[],
  isSample: boolean,
): Promise<{ rows: number; facts: ColumnFacts[] }> {
  const raws = columns.map(({ raw }) => raw).join(", ");
  const from = isSample
    ? `(SELECT ${raws} FROM ${database.table} LIMIT ${SAMPLE_ROWS}) AS _sample`
    : database.table;
  const values = columns.flatMap((column, j) => [
    `${column.isNumeric ? column.raw : column.text} AS value${j}`,
    `nullif(${column.number}, ${UNUSABLE}) AS number${j}`,
  ]);
  const counts = columns.map(({ isNumeric }, j) => {
    // Long whole numbers that differ may be equal as doubles.
    const present = isNumeric ? `CASE WHEN number${j} IS NOT NULL THEN value${j} END` : `value${j}`;
    return [
      `count(${isNumeric ? `number${j}` : present})`,
      database.engine.countDistinct(present, isSample),
      `count(number${j})`,
      `count(nullif(number${j}, floor(number${j})))`,
      `min(number${j})`,
      `max(number${j})`,
    ];
  });
  const sql = queryOf([database.step("_values", values, from)], ["count(*)", ...counts.flat()], "_values");
  const [[rows, ...results]] = await database.run(sql, message("sql.task-profile", "Looking at the columns"));
  return {
    rows: Number(rows),
    facts: inGroups(results, counts[0].length).map((own, j) => factsOf(columns[j], own)),
  };
}

/** From a sample. A column with too few values there is counted in the whole table, which may be sorted. */
export async function profileColumns(
  database: Database,
  columns: readonly Column[],
  isLabelKnown: boolean,
): Promise<ColumnFacts[]> {
  const known = new Map<Column, ColumnFacts>();
  let rows = 0;
  async function count(wanted: readonly Column[], isSample: boolean): Promise<void> {
    for (const group of inGroups(wanted, COLUMNS_PER_QUERY)) {
      const counted = await countIn(database, group, isSample);
      rows = counted.rows;
      if (rows === 0)
        fail("BAD_ROWS", message("sql.no-rows", "{table} has no rows.", { table: database.name }));
      for (const [j, column] of group.entries()) known.set(column, counted.facts[j]);
    }
  }
  await count(
    columns.filter(({ storage }) => storage !== "nested"),
    true,
  );
  const doubtful = [...known].filter(([, { distinct }]) => distinct < (isLabelKnown ? 1 : 2));
  if (rows === SAMPLE_ROWS)
    await count(
      doubtful.map(([column]) => column),
      false,
    );
  return columns.map((column) => known.get(column) ?? NESTED);
}
