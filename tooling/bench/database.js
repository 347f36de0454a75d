// Fits in a database at two sizes. DuckDB runs in a process of its own, so that its memory is not counted as ours.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { here, printTable } from "./timing.js";

const SIZES = [100_000, 1_000_000];
const FEATURES = 16;

function tableSql(rows) {
  const uniform = (j) => `hash(i, ${j}) % 1000000 / 1e6`;
  const features = Array.from(
    { length: FEATURES },
    (_, j) => `${uniform(j)} + (i % 3) * ${(j % 4) / 20} AS f${j}`,
  );
  return `CREATE OR REPLACE TABLE samples AS SELECT ${features.join(", ")}, i % 3 AS label FROM range(${rows}) AS numbers (i)`;
}

/** Runs one job in a new process, and answers its queries. */
async function measure(connection, job) {
  const child = fork(here("database-job.js"), [job]);
  const totals = { queries: 0, bytes: 0 };
  const start = performance.now();
  for (;;) {
    const [{ sql, peakBytes }] = await once(child, "message");
    if (!sql) return { ...totals, peakBytes, ms: performance.now() - start };
    const reply = JSON.stringify((await connection.runAndReadAll(sql)).getRowsJson());
    totals.queries++;
    totals.bytes += Buffer.byteLength(reply);
    child.send(reply);
  }
}

export async function benchDatabase(folder) {
  const { DuckDBInstance } = await import("@duckdb/node-api");
  const instance = await DuckDBInstance.create(join(folder, "bench.duckdb"));
  const connection = await instance.connect();
  const lines = [];
  for (const rows of SIZES) {
    await connection.run(tableSql(rows));
    for (const job of ["fit", "compare"]) {
      const { queries, bytes, peakBytes, ms } = await measure(connection, job);
      const figures = [
        `${(bytes / 1000).toFixed(1)} kB`,
        `${Math.round(peakBytes / 2 ** 20)} MiB`,
        `${(ms / 1000).toFixed(1)} s`,
      ];
      lines.push([job, rows.toLocaleString("en"), queries, ...figures]);
    }
  }
  connection.closeSync();
  instance.closeSync();
  const byJob = lines.toSorted(([a], [b]) => b.localeCompare(a));
  printTable(
    [`In DuckDB, ${FEATURES} features`, "Rows", "Queries", "Received", "Our peak memory", "Time"],
    byJob,
  );
}
