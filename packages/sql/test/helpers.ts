import { openData } from "@fisherkit/io";
import { classifierOf } from "@fisherkit/methods";
import { createTable } from "../../export/test/engines.ts";
import { csvOf } from "../../export/test/tables.ts";
import { openSqlTable } from "../src/index.ts";

export { onEachEngine } from "../../export/test/engines.ts";
export * from "./visits.ts";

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
