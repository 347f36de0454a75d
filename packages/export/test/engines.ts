// The databases that tests run on. DuckDB needs no server; .ci/databases starts the others and names them.
import { DuckDBInstance } from "@duckdb/node-api";
import pg from "pg";
import { Trino } from "trino-client";
import { afterAll, beforeAll, describe } from "vitest";
import { requires } from "./programs.ts";

export const quotedName = (name) => `"${name.replaceAll('"', '""')}"`;

export async function openDuckDb(path = ":memory:") {
  const instance = await DuckDBInstance.create(path, { threads: "2" });
  const connection = await instance.connect();
  return {
    query: async (sql) => (await connection.runAndReadAll(sql)).getRowObjectsJS(),
    close() {
      connection.closeSync();
      instance.closeSync();
    },
  };
}

async function openPostgres(connectionString) {
  const client = new pg.Client({ connectionString, options: "-c jit=off" });
  await client.connect();
  return { query: async (sql) => (await client.query(sql)).rows, close: () => client.end() };
}

function openTrino(url) {
  const { host, username, pathname } = new URL(url);
  const [, catalog, schema] = pathname.split("/");
  const trino = Trino.create({
    server: `http://${host}`,
    catalog,
    schema,
    extraHeaders: { "X-Trino-User": username },
  });
  async function query(sql) {
    const rows = [];
    for await (const { error, columns, data = [] } of await trino.query(sql)) {
      if (error) throw new Error(error.message);
      rows.push(...data.map((row) => Object.fromEntries(columns.map(({ name }, j) => [name, row[j]]))));
    }
    return rows;
  }
  return { query, close() {} };
}

/** Rows of text, each as the array `cells`. Trino plans one JSON literal far sooner than a long VALUES. */
function cellsIn(dialect, lines) {
  const json = `'${JSON.stringify(lines).replaceAll("'", "''")}'`;
  return {
    duckdb: `unnest(from_json(${json}, '[["VARCHAR"]]')) AS given (cells)`,
    postgres: `(SELECT ARRAY(SELECT json_array_elements_text(line)) FROM json_array_elements(${json}) AS line) AS given (cells)`,
    trino: `UNNEST(CAST(JSON ${json} AS ARRAY(ARRAY(VARCHAR)))) AS given (cells)`,
  }[dialect];
}

/** `types` maps each column's name to its SQL type. Values go as text, which every engine can cast. */
export async function createTable({ dialect = "duckdb", query }, name, types, rows) {
  const columns = Object.entries(types);
  const lines = rows.map((row) => columns.map(([column]) => row[column]?.toString() ?? null));
  const casts = columns.map(
    ([column, type], j) => `CAST(cells[${j + 1}] AS ${type}) AS ${quotedName(column)}`,
  );
  await query(`DROP TABLE IF EXISTS ${quotedName(name)}`);
  await query(
    `CREATE TABLE ${quotedName(name)} AS SELECT ${casts.join(", ")} FROM ${cellsIn(dialect, lines)}`,
  );
}

const { FISHERKIT_TEST_POSTGRES, FISHERKIT_TEST_TRINO } = process.env;

const ENGINES = [
  { dialect: "duckdb", url: ":memory:", open: openDuckDb },
  { dialect: "postgres", url: FISHERKIT_TEST_POSTGRES, open: openPostgres },
  { dialect: "trino", url: FISHERKIT_TEST_TRINO, open: openTrino },
];

/** The same tests on each engine. `engine` has its dialect and url at once, and `query` while tests run. */
export function onEachEngine(define) {
  for (const { dialect, url, open } of ENGINES) {
    describe(dialect, () => {
      const engine = { dialect, url };
      requires(url, `There is no ${dialect} server. .ci/databases starts one.`);
      beforeAll(async () => void Object.assign(engine, url && (await open(url))));
      afterAll(() => engine.close?.());
      define(engine);
    });
  }
}
