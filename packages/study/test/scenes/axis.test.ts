import { expectNear, iris } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { axisScene, evenlySpaced, stagesScene } from "../../src/scenes/index.ts";
import { crosses, fitted } from "./helpers.ts";

const sceneOf = (data, spec) => {
  const { subject, model } = fitted(data, spec);
  return axisScene(subject, model);
};

const gaussian = (x, mean, variance) =>
  Math.exp(-((x - mean) ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);

// The means are 1 and 7, and the variances 1 and 4.
const line = { x: [0, 1, 2, 5, 7, 9].map((value) => [value]), y: [..."aaabbb"] };
const parzen = (x, rows) => rows.reduce((total, row) => total + gaussian(x, row, 0.25), 0) / rows.length;

test("MED's cut lies midway between the projected means", () => {
  const { cuts, means, answers, densities } = sceneOf(crosses, "fisher");
  expectNear(cuts, [(means[0] + means[1]) / 2], 1e-6);
  expect(answers).toEqual([0, 1]);
  expect(densities).toBeUndefined();
});

test.each([
  ["bayes:covariance=class,priors=a:0.9/b:0.1", (x) => [gaussian(x, 1, 1), gaussian(x, 7, 4)]],
  ["bayes", (x) => [gaussian(x, 1, 2.5), gaussian(x, 7, 2.5)]],
  ["standardize+bayes:covariance=diagonal", (x) => [gaussian(x, 1, 1), gaussian(x, 7, 4)]],
  ["parzen:bandwidth=0.5", (x) => [parzen(x, [0, 1, 2]), parzen(x, [5, 7, 9])]],
])("one feature shows the densities that %s fitted", (spec, expected) => {
  const { densities, range } = sceneOf(line, spec);
  const heights = evenlySpaced(range, densities[0].length).map(expected);
  expectNear(
    densities,
    [0, 1].map((k) => heights.map((pair) => pair[k])),
    1e-6,
  );
});

test("a method that fits no density shows none", () => {
  for (const spec of ["logistic", "knn:k=1"]) expect(sceneOf(line, spec).densities).toBeUndefined();
});

test("a selected feature is shown by its name and in its own units", () => {
  const { label, means } = sceneOf(iris, "standardize+select:search=rank,count=1+bayes");
  expect(label).toBe("x3");
  expectNear(means, [1.462, 4.26, 5.552]);
});

test("whitening ends with a unit covariance, also after other steps", () => {
  const { subject, model } = fitted(iris, "impute+standardize+select:search=rank,count=3+whitening");
  expectNear(stagesScene(subject, model).panels.at(-1).covariance, [
    [1, 0],
    [0, 1],
  ]);
});
