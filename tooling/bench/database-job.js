// The library's side of database.js: it sends each query to the parent process.
import { once } from "node:events";
import { bayes, med } from "@fisherkit/methods";
import { openSqlTable } from "@fisherkit/sql";

async function query(sql) {
  process.send({ sql });
  const [reply] = await once(process, "message");
  return JSON.parse(reply);
}

const table = await openSqlTable({ dialect: "duckdb", table: "samples", query }, { label: "label" });
if (process.argv[2] === "fit") bayes().fit(await table.moments());
else await table.compare([med(), bayes(), bayes({ covariance: "class" })]);
process.send({ peakBytes: 1024 * process.resourceUsage().maxRSS }, () => process.disconnect());
