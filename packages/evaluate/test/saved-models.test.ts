import { bayes } from "@fisherkit/bayes";
import { iris, refusal } from "@fisherkit/config/testing";
import { med } from "@fisherkit/med";
import { expect, test } from "vitest";
import { compare, testModels, testModelsOnBatches } from "../src/index.ts";
import { inBatches, pick } from "./helpers.ts";

const training = { ...pick(iris, (i) => i % 2 === 0), features: [..."abcd"] };
const tested = pick(iris, (i) => i % 2 === 1 && i > 70);
const models = [med().fit(training), bayes().fit(training)];

test("fitted models score as their learners do, with columns matched by name", async () => {
  const reordered = {
    x: tested.x.map((row) => [9, ...row.toReversed()]),
    y: tested.y,
    features: [..."zdcba"],
  };
  const comparison = testModels(models, reordered, { curves: true });
  const { results } = compare(training, [med(), bayes()], { kind: "test", data: tested }, { curves: true });
  const figures = (list) => list.map(({ confusion, mistakes, curves }) => [confusion, mistakes, curves]);
  expect(figures(comparison.results)).toEqual(figures(results));
  expect(comparison.baseline).toMatchObject({ from: "tested", answer: 2, errors: 15 });
  expect(await testModelsOnBatches(models, inBatches(reordered, 7), { curves: true })).toEqual(comparison);
});

test("a model with other class names is refused, and not scored as always wrong", () => {
  const other = med().fit({ ...training, y: training.y.map((label) => label.toUpperCase()) });
  const { classes, results } = testModels([other, models[0]], tested);
  expect([classes.length, results[0].refusal.code, results[1].tested]).toEqual([3, "BAD_LABELS", 40]);
  expect(() => testModels([other], tested)).toThrow(refusal("BAD_LABELS", "virginica", "VIRGINICA"));
});
