// Whole processes, timed from outside.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { makeData, SHAPES, writeCsv } from "./data.js";
import { here, median, peer, printTable } from "./timing.js";

const fisherkit = [process.execPath, here("../../apps/cli/dist/main.js")];

/** Commands take turns, so that a busy moment costs them all alike. */
function measure(runs, ...commands) {
  const rounds = Array.from({ length: runs }, () => commands.map((command) => peer("process", ...command)));
  return commands.map((_, c) => ({
    ms: median(rounds.map((round) => round[c].ms)),
    mib: Math.max(...rounds.map((round) => round[c].mib)),
  }));
}

const row = (name, { ms, mib }, remark = "") => [name, Math.round(ms), Math.round(mib), remark];

export function benchProcesses(folder) {
  const [csv, longCsv, model, pickled] = ["tall.csv", "long.csv", "model.json", "model.pickle"].map((name) =>
    join(folder, name),
  );
  const data = makeData(SHAPES.tall);
  writeCsv(csv, data);
  writeCsv(longCsv, data, 10);
  const fit = (file) => [...fisherkit, "fit", file, "-m", "bayes", "-o", model];
  const [theirs, ours] = measure(
    5,
    [process.env.PYTHON ?? "python3", here("peer.py"), "csv", csv, pickled],
    fit(csv),
  );
  const means = JSON.parse(readFileSync(model, "utf8")).steps[0].parameters.means.flat();
  const theirMeans = JSON.parse(readFileSync(`${pickled}.json`, "utf8")).flat();
  assert(
    theirMeans.every((mean, i) => Math.abs(mean - means[i]) < 1e-9),
    "The class means differ",
  );
  const [long] = measure(3, fit(longCsv));
  const [compared] = measure(1, [...fisherkit, "compare", csv]);
  const [bare, iris] = measure(31, [process.execPath, "-e", "0"], [...fisherkit, "compare", "example:iris"]);
  printTable(
    ["Process", "ms", "Peak MiB", "Ratio"],
    [
      row(`pandas and scikit-learn: ${Math.round(statSync(csv).size / 1e6)} MB CSV to a saved LDA`, theirs),
      row(
        "`fisherkit fit`: the same",
        ours,
        `${(theirs.ms / ours.ms).toFixed(1)} times faster (aim 3, in 250 MiB)`,
      ),
      row(
        "`fisherkit fit`: ten times the rows",
        long,
        `${(long.ms / ours.ms).toFixed(1)} times as long (aim 11 at most)`,
      ),
      row("`fisherkit compare`: eight methods, 5-fold, the first CSV", compared),
      row("`node -e 0`", bare),
      row(
        "`fisherkit compare example:iris`",
        iris,
        `${(iris.ms / bare.ms).toFixed(1)} times as long (aim 3 at most)`,
      ),
    ],
  );
}
