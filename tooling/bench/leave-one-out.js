import { compare } from "@fisherkit/evaluate";
import { bayes, med } from "@fisherkit/methods";
import { makeData } from "./data.js";
import { printTable, timed } from "./timing.js";

export function benchLeaveOneOut() {
  const rows = [1000, 4000, 16_000].map((count) => {
    const data = makeData({ rows: count, columns: 8, classes: 3 });
    const { ms } = timed(() =>
      compare(data, [med(), bayes(), bayes({ covariance: "class" })], { kind: "leave-one-out" }),
    );
    return [count, Math.round(ms), ((1000 * ms) / (count * Math.log2(count))).toFixed(1)];
  });
  printTable(["Rows left out in turn (MED, LDA, QDA; 8 features)", "ms", "µs / (n log₂ n)"], rows);
}
