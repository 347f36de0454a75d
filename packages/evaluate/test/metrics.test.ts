import { expectNear, forAll } from "@fisherkit/config/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { balancedAccuracy, classMetricsOf, curveOf, wilsonInterval } from "../src/index.ts";
import { pairedTest } from "../src/scores/significance.ts";

const mcNemar = (first, second) =>
  pairedTest(first - second, { absolute: first + second, squared: first + second });

test("each class is measured against the rest", () => {
  const metrics = classMetricsOf([
    [8, 2, 0],
    [1, 4, 0],
    [3, 2, 0],
  ]);
  expect(metrics[0]).toEqual({
    tested: 10,
    errors: 2,
    precision: 8 / 12,
    recall: 0.8,
    specificity: 6 / 10,
    f1: 16 / 22,
  });
  expect(metrics[2]).toMatchObject({ precision: null, recall: 0, f1: 0 });
  expectNear(balancedAccuracy(metrics), (0.8 + 0.8 + 0) / 3);
});

test("Wilson's interval and McNemar's p are SciPy's", () => {
  expectNear(
    [wilsonInterval(0.12, 100), wilsonInterval(0, 20)],
    [
      [0.0699940643701949, 0.19812099426711421],
      [0, 0.16112515805281935],
    ],
  );
  expectNear([mcNemar(86, 150), mcNemar(0, 0), mcNemar(3, 4)], [4.114562281345944e-5, 1, 1], 1e-6, 0);
});

test("with tied scores, the areas are scikit-learn's", () => {
  const members = [1, 0, 1, 1, 0, 0, 1, 0, 0, 1];
  const curve = curveOf([0.9, 0.8, 0.8, 0.7, 0.5, 0.5, 0.5, 0.3, 0.1, 0.1], (row) => members[row] === 1);
  expectNear([curve.rocArea, curve.averagePrecision], [0.68, 0.6976190476190476]);
  expect(curve.points).toHaveLength(6);
});

test("the ROC area is the share of pairs that a member wins", () => {
  const score = fc.oneof(fc.integer({ min: 0, max: 5 }), fc.constantFrom(Infinity, -Infinity));
  const scores = fc.array(score, { minLength: 1, maxLength: 30 });
  forAll(
    { members: scores, others: scores },
    ({ members, others }) => {
      const wins = members.flatMap((a) => others.map((b) => (a === b ? 0.5 : +(a > b))));
      expectNear(
        curveOf([...members, ...others], (row) => row < members.length).rocArea,
        wins.reduce((a, b) => a + b) / wins.length,
      );
    },
    200,
  );
});

test("a class with no tested rows has no curve", () => {
  expect(curveOf([1, 2], () => false)).toBeNull();
});
