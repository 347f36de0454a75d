import { normals, range } from "@fisherkit/config/testing";
import { openData } from "@fisherkit/io";
import { classifierOf } from "@fisherkit/methods";
import { createTable } from "../../export/test/engines.ts";
import { csvOf } from "../../export/test/tables.ts";
import { openSqlTable } from "../src/index.ts";

export { onEachEngine } from "../../export/test/engines.ts";

export const DOUBLE = "DOUBLE PRECISION";

export const learnersOf = (...specs) => specs.map((spec) => classifierOf(spec).learner);

/** Puts rows in the engine. `open` reads them there, and `file` reads the same rows from a CSV file. */
export async function tableOf(engine, table, types, rows) {
  await createTable(engine, table, types, rows);
  const source = { dialect: engine.dialect, table, query: engine.query };
  return {
    source,
    open: (options, changes) => openSqlTable({ ...source, ...changes }, options),
    file: (options) => openData([csvOf(rows)], options),
  };
}

export const VISIT_TYPES = {
  visit_id: "BIGINT",
  a: DOUBLE,
  b: DOUBLE,
  c: DOUBLE,
  clinic: "VARCHAR",
  period: "VARCHAR",
  outcome: "VARCHAR",
};

/** Three overlapping classes of unequal size in seven clinics, each with an effect of its own. */
export function visits({ rows = 210, offset = 0 } = {}) {
  const normal = normals(3);
  const effects = range(7, normal);
  return range(rows, (i) => {
    const [k, clinic] = [(i % 4) % 3, i % 7];
    const shared = normal();
    return {
      visit_id: 5000 + 3 * i,
      a: offset + k + shared + effects[clinic],
      b: offset + (1 + k) * normal() + shared,
      c: offset - k + normal(),
      clinic: `clinic ${clinic}`,
      period: clinic < 4 ? "early" : "late",
      outcome: ["well", "ill", "it's bad"][k],
    };
  });
}
