// The rows that are fitted and tested, and what is known of them from the first query.
import type { Described, Label } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { type Cell, joinCells, type Relation } from "./cells.ts";
import type { LabelCount } from "./counts.ts";
import { type Database, queryOf } from "./database.ts";
import type { Layout } from "./layout.ts";

/** Rows in parts. The relation has the features, k (the class's place), unit, row_hash and part. */
export interface Split extends Relation {
  readonly cells: readonly Cell[];
}

export interface Rows extends Described {
  readonly database: Database;
  /** The features' names in SQL. */
  readonly x: readonly string[];
  readonly hasGroups: boolean;
  /** Part 0 is for training, and part 1 is what `testWhere` picks. */
  readonly sides: Split;
}

export function usedRows(
  database: Database,
  layout: Layout,
  counts: readonly LabelCount[],
  classes: readonly Label[],
): Rows {
  const { x, schema, features } = layout;
  const places = new Map<Label | undefined, number>(classes.map((label, k) => [label, k]));
  const used = counts.filter(({ fate }) => fate === "used");
  const cells = used.map(({ label, isTest, count, hashes, centre }) => ({
    part: Number(isTest),
    k: places.get(label) ?? 0,
    count,
    hashes,
    centre,
  }));
  const choices = new Set(
    used.map(({ spelling }, i) => `WHEN ${database.dialect.string(spelling)} THEN ${cells[i].k}`),
  );
  const place = `CASE label ${[...choices].join(" ")} END`;
  const step = database.step(
    "_used",
    [...x, `${place} AS k`, "unit", "row_hash", "is_test AS part"],
    `_rows WHERE is_complete = 1 AND unit IS NOT NULL AND ${place} IS NOT NULL`,
  );
  return {
    database,
    x,
    features: features.map(({ name }) => name),
    classes,
    schema,
    hasGroups: schema.groups !== undefined,
    sides: { steps: [...layout.steps, step], name: "_used", cells: joinCells(cells) },
  };
}

export interface GroupCounts {
  readonly training: number;
  readonly test: number;
  /** Those with rows on both sides. */
  readonly shared: number;
}

export async function countGroups({ database, sides }: Rows): Promise<GroupCounts> {
  const step = database.step(
    "_units",
    ["1 - min(part) AS trains", "max(part) AS tests"],
    `${sides.name} GROUP BY unit`,
  );
  const sql = queryOf([...sides.steps, step], ["sum(trains)", "sum(tests)", "sum(trains * tests)"], "_units");
  const [counts] = await database.run(sql, message("sql.task-groups", "Counting the groups"));
  const [training, test, shared] = counts.map(Number);
  return { training, test, shared };
}
