// Few rows and many features, with every method of the default comparison.
import assert from "node:assert/strict";
import { join } from "node:path";
import { makeData, writeCsv } from "./data.js";
import { GOLUB, ORL, withFiles } from "./real-data.js";
import { atMost, fisherkitCommand, printTable, rounded, timeProcesses } from "./timing.js";

function compareAll(path) {
  const [run] = timeProcesses(3, fisherkitCommand("compare", path, "--json"));
  const answered = JSON.parse(run.output).results.filter(({ tested }) => tested > 0);
  assert.equal(answered.length, 8, `Some method refused ${path}`);
  return { seconds: run.ms / 1000, mib: Math.round(run.mib) };
}

export function benchScarce(folder) {
  const real = withFiles([
    { name: "Golub, 38 × 3,051", files: GOLUB, aims: { seconds: 2, mib: 300 } },
    { name: "ORL, 400 × 10,304", files: ORL, aims: { seconds: 30, mib: 1024 } },
  ]).map(({ name, files: [path], aims }) => {
    const { seconds, mib } = compareAll(path);
    return [
      name,
      `${rounded(seconds)} (${atMost(seconds, aims.seconds)})`,
      `${mib} (${atMost(mib, aims.mib)})`,
    ];
  });
  const [narrow, wide] = [3000, 30_000].map((columns) => {
    const path = join(folder, `scarce-${columns}.csv`);
    writeCsv(path, makeData({ rows: 60, columns, classes: 3 }));
    return compareAll(path);
  });
  const growth = wide.seconds / narrow.seconds;
  printTable(
    ["`fisherkit compare`: eight methods, 5 folds", "Seconds", "Peak MiB"],
    [
      ...real,
      ["Generated, 60 × 3,000", rounded(narrow.seconds), narrow.mib],
      [
        "Ten times the features",
        `${rounded(wide.seconds)}: ${rounded(growth)} times as long (${atMost(growth, 12)})`,
        wide.mib,
      ],
    ],
  );
}
