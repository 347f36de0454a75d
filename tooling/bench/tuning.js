import { compare } from "@fisherkit/evaluate";
import { parseSpec } from "@fisherkit/methods";
import { makeData } from "./data.js";
import { printTable, timed } from "./timing.js";

const SPECS = [
  "knn:k=RANGE",
  "kl-pca:components=RANGE+med",
  "kl-pca:components=RANGE+bayes",
  "kl-pca:components=RANGE+knn:k=1",
  "select:count=RANGE+bayes",
];

/** Forty values against one, both under five outer and five inner folds. */
export function benchTuning() {
  const data = makeData({ rows: 1000, columns: 64, classes: 5 });
  const rows = SPECS.map((spec) => {
    const [one, forty] = ["40..40", "1..40"].map(
      (range) => timed(() => compare(data, [parseSpec(spec.replace("RANGE", range))])).ms,
    );
    return [spec.replace("RANGE", "1..40"), Math.round(one), Math.round(forty), (forty / one).toFixed(1)];
  });
  printTable(["Tuning on 1,000 rows × 64 features", "One value, ms", "Forty, ms", "Ratio (aim: 5)"], rows);
}
