// The library's side of database.js: it sends each query to the parent process.
import { once } from "node:events";
import { bayes, med } from "@fisherkit/methods";
import { openSqlTable } from "@fisherkit/sql";

// Sampled, because the system's own peak starts from that of the parent, which holds DuckDB.
let peakBytes = 0;
function sampleMemory() {
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}

async function query(sql) {
  sampleMemory();
  process.send({ sql });
  const [reply] = await once(process, "message");
  return JSON.parse(reply);
}

const table = await openSqlTable({ dialect: "duckdb", table: "samples", query }, { label: "label" });
if (process.argv[2] === "fit") bayes().fit(await table.moments());
else await table.compare([med(), bayes(), bayes({ covariance: "class" })]);
sampleMemory();
process.send({ peakBytes }, () => process.disconnect());
