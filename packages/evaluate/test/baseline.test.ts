import { bayes } from "@fisherkit/bayes";
import { expectNear, iris, randomMatrix, range } from "@fisherkit/config/testing";
import { med } from "@fisherkit/med";
import { threshold } from "@fisherkit/threshold";
import { expect, test } from "vitest";
import { compare } from "../src/index.ts";

// The classes sit at 0 and 4, so MED cuts at 2.
const training = { x: [[-1], [1], [3], [5]], y: [..."aabb"] };

/** Test rows from entries of a place, a class and a count. */
function testOn(...entries) {
  const rows = entries.flatMap(([place, label, count]) => range(count, () => [place, label]));
  return { kind: "test", data: { x: rows.map(([place]) => [place]), y: rows.map(([, label]) => label) } };
}

test("on noise with a rare class, a method that never finds it is not the best", () => {
  const data = { x: randomMatrix(300, 2, 5), y: range(300, (i) => (i % 10 === 0 ? "yes" : "no")) };
  const { classes, baseline, results, lead } = compare(data, [bayes(), med()]);
  expect([classes[baseline.answer], baseline.errors, baseline.tested]).toEqual(["no", 30, 300]);
  expect(results[0].errors).toBe(30);
  expect(results[1].pAgainstBest).toBeLessThan(0.001);
  expect([lead, ...results.flatMap(({ best, beatsBaseline }) => [best, beatsBaseline])]).toEqual([
    "none",
    ...range(4, () => false),
  ]);
});

test("leaving a row out does not make the baseline wrong for every row", () => {
  expect(compare(iris, [med()], { kind: "leave-one-out" }).baseline.errors).toBe(100);
});

test("the baseline's class is the commonest in training, not in the test rows", () => {
  const data = { x: [...training.x, [4]], y: [...training.y, "b"] };
  const { baseline } = compare(data, [med()], testOn([0, "a", 9], [4, "b", 1]));
  expect([baseline.answer, baseline.errors]).toEqual([1, 9]);
});

test("with costs, the baseline answers the cheapest class", () => {
  const data = { x: randomMatrix(100, 1, 1), y: range(100, (i) => (i < 10 ? "ill" : "well")) };
  const baselineAt = (cost) =>
    compare(data, [med()], undefined, { costs: [{ truth: "ill", predicted: "well", cost }] }).baseline;
  expect(baselineAt(8)).toMatchObject({ answer: 1, errors: 10, meanCost: 0.8 });
  expect(baselineAt(10)).toMatchObject({ answer: 0, errors: 90, meanCost: 0.9 });
});

test("a lead over the baseline is real only if its p says so", () => {
  const leadWith = (count) => compare(training, [med()], testOn([0, "a", 20], [4, "b", count]));
  expect([leadWith(0).lead, leadWith(3).lead, leadWith(12).lead]).toEqual(["none", "chance", "real"]);
  expect(leadWith(3).results[0].best).toBe(true);
});

test("McNemar's test counts the rows where two methods differ", () => {
  const { results } = compare(training, [med(), threshold({ at: 1 })], testOn([1.5, "a", 12], [1.5, "b", 1]));
  // SciPy: chi2.sf((12 − 1 − 1)² / 13, 1)
  expectNear(results[1].pAgainstBest, 0.0055456673, 1e-6, 0);
});

test.each([5, 1e200])("with a cost of %s, the best has the least cost, and p tests the costs", (cost) => {
  const costs = [{ truth: "b", predicted: "a", cost }];
  const plan = testOn([1.5, "a", 12], [1.5, "b", 20], [0, "a", 30]);
  const [plain, lower] = compare(training, [med(), threshold({ at: 1 })], plan, { costs }).results;
  expectNear([plain.meanCost, lower.meanCost], [(20 * cost) / 62, 12 / 62]);
  // Their errors, 20 against 12, would give p = 0.22.
  expect(plain.pAgainstBest).toBeLessThan(0.001);
  expect(plain.best).toBe(false);
});
