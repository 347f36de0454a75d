import { bayes } from "@fisherkit/bayes";
import { blobs, expectNear, iris, refusal } from "@fisherkit/config/testing";
import { knn } from "@fisherkit/knn";
import { med } from "@fisherkit/med";
import { expect, test } from "vitest";
import { compare, evaluate, learningCurve } from "../src/index.ts";
import { foldsOf } from "./helpers.ts";

test("the curve ends at the comparison's own error, and is higher with few rows", () => {
  const data = blobs({ rows: 400, features: 6 });
  const learners = [med(), bayes({ covariance: "class" })];
  const comparison = compare(data, learners);
  const curve = learningCurve(data, learners);
  expect(curve.rows).toEqual([40, 80, 160, 320]);
  expectNear(
    curve.errorRates.map((rates) => rates[3]),
    comparison.results.map(({ errorRate }) => errorRate),
  );
  expect(curve.errorRates[1][0]).toBeGreaterThan(curve.errorRates[1][3] + 0.03);
  expectNear(learningCurve(data, learners, undefined, { comparison }).errorRates, curve.errorRates);
});

test("a size that a method refuses has no error", () => {
  const { rows, errorRates } = learningCurve(iris, [knn({ k: 20 })], { kind: "leave-one-out" });
  expect([rows, errorRates[0].map((rate) => rate === null)]).toEqual([
    [15, 30, 60, 120],
    [true, false, false, false],
  ]);
});

test("sizes too small to learn from are skipped, and enoughTested limits the folds", () => {
  const data = blobs({ rows: 50 });
  expect(learningCurve(data, [med()]).rows).toEqual([10, 20, 40]);
  const folds = foldsOf(data, { kind: "k-fold", folds: 5 });
  const wrong = evaluate(data, med()).mistakes.filter(({ row }) => folds[row] < 2);
  const { errorRates } = learningCurve(data, [med()], undefined, { shares: [1], enoughTested: 15 });
  expectNear(errorRates, [[wrong.length / 20]]);
});

test("a share outside 0 to 1 is refused", () => {
  expect(() => learningCurve(iris, [med()], undefined, { shares: [10] })).toThrow(
    refusal("BAD_OPTION", "10"),
  );
});
