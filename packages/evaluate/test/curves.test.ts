import { bayes } from "@fisherkit/bayes";
import { blobs, expectNear, randomMatrix, range } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { compare, evaluate } from "../src/index.ts";
import { foldsOf, pick } from "./helpers.ts";

const data = blobs({ rows: 150, features: 1 });
const plan = { kind: "k-fold", folds: 5, repeats: 2 };
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** From their definitions: the pairs that a member wins, and the precision at each member. */
function areasOf(scores, isMember) {
  const [members, others] = [true, false].map((wanted) => scores.filter((_, i) => isMember[i] === wanted));
  const above = (list, cut) => list.filter((score) => score >= cut).length;
  return [
    mean(members.flatMap((own) => others.map((other) => +(own > other)))),
    mean(members.map((own) => above(members, own) / above(scores, own))),
  ];
}

test("the areas are the means of each fold's own", () => {
  const { curves } = evaluate(data, bayes(), plan, { curves: true });
  for (const [k, curve] of curves.entries()) {
    const areas = range(10, (fit) => {
      const folds = foldsOf(data, plan, Math.floor(fit / 5));
      const model = bayes().fit(pick(data, (i) => folds[i] !== fit % 5));
      const { x, y } = pick(data, (i) => folds[i] === fit % 5);
      return areasOf(
        model.probabilities(x).map((row) => row[k]),
        y.map((label) => label === k),
      );
    });
    expectNear(
      [curve.rocArea, curve.averagePrecision, curve.folds],
      [mean(areas.map(([roc]) => roc)), mean(areas.map(([, precision]) => precision)), 10],
    );
  }
});

test("the mean curve that is drawn has the areas that are given", () => {
  for (const { points, rocArea, averagePrecision } of evaluate(data, bayes(), plan, { curves: true })
    .curves) {
    const steps = points.slice(1).map((to, i) => [points[i], to]);
    const total = (term) => steps.reduce((sum, [from, to]) => sum + term(from, to), 0);
    expectNear(
      [
        total(
          (from, to) => ((to.falsePositiveRate - from.falsePositiveRate) * (from.recall + to.recall)) / 2,
        ),
        total((from, to) => (to.recall - from.recall) * to.precision),
      ],
      [rocArea, averagePrecision],
      0.005,
    );
  }
});

test("leave-one-out gives no area, and says why", () => {
  const noise = { x: randomMatrix(40, 1, 3), y: range(40, (i) => i % 2) };
  const { results, notes } = compare(noise, [bayes()], { kind: "leave-one-out" }, { curves: true });
  expect([results[0].curves, notes.map(({ id }) => id)]).toEqual([[null, null], ["evaluate.no-curves"]]);
});

test("a rare class has the areas of the folds that hold it", () => {
  const rare = { x: data.x, y: data.y.map((label, i) => (i < 3 ? 9 : label)) };
  expect(evaluate(rare, bayes(), undefined, { curves: true }).curves.map(({ folds }) => folds)).toEqual([
    5, 5, 5, 3,
  ]);
});
