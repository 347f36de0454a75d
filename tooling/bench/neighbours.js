import { compare } from "@fisherkit/evaluate";
import { knn, parzen } from "@fisherkit/methods";
import { makeData } from "./data.js";
import { printTable, rounded, timed } from "./timing.js";

export function benchNeighbours() {
  const data = makeData({ rows: 2000, columns: 16, classes: 3 });
  const msOf = (learner, plan) => timed(() => compare(data, [learner], plan)).ms;
  const rows = Object.entries({
    "5-NN": knn(),
    "32-NN": knn({ k: 32 }),
    "33-NN": knn({ k: 33 }),
    Parzen: parzen(),
  }).map(([name, learner]) => {
    const [folds, leftOut] = [
      msOf(learner, { kind: "k-fold", folds: 5 }),
      msOf(learner, { kind: "leave-one-out" }),
    ];
    return [name, Math.round(folds), Math.round(leftOut), rounded(leftOut / folds)];
  });
  printTable(["2,000 × 16", "5 folds, ms", "Leave-one-out, ms", "Ratio"], rows);
}
