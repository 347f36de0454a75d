import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { momentsOf, totalCovariance } from "@fisherkit/core";
import { flatten, principalAxes } from "@fisherkit/core/toolkit";
import { makeData } from "./data.js";
import { atMost, peer, printTable, rounded, timed } from "./timing.js";

const FEATURES = 1024;

export function benchEigen(folder) {
  const covariance = totalCovariance(
    momentsOf(makeData({ rows: 4000, columns: FEATURES, classes: 3 }), "pooled"),
  );
  const path = join(folder, "covariance");
  writeFileSync(path, flatten(covariance));
  const theirs = peer("eigen", path, `${FEATURES}`);
  const rows = [
    ["All of them", FEATURES, 7],
    ["The first 50", 50],
  ].map(([name, count, aim]) => {
    const { ms, result } = timed(() => principalAxes(covariance, [], count));
    const agree = theirs.values.every((value, i) => Math.abs(result.values[i] - value) <= 1e-9 * value);
    assert(agree, "The eigenvalues differ");
    const ratio = ms / theirs.ms;
    return [name, Math.round(ms), `${rounded(ratio)}${aim ? ` (${atMost(ratio, aim)})` : ""}`];
  });
  printTable(
    ["Eigenvectors of 1,024 features", "ms", `Times NumPy's \`eigh\` (${Math.round(theirs.ms)} ms)`],
    rows,
  );
}
