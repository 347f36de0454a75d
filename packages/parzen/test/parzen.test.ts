import { expectNear, iris } from "@fisherkit/config/testing";
import { conformanceTests } from "@fisherkit/conformance";
import { expect, test } from "vitest";
import { parzen } from "../src/index.ts";

for (const { name, run } of conformanceTests(parzen, [{ bandwidth: 0.8, priors: "equal" }])) test(name, run);

test("iris row 71 has the posteriors of scikit-learn's KernelDensity", () => {
  expectNear(
    parzen({ bandwidth: 0.4 }).fit(iris).probabilities([iris.x[70]]),
    [[4.3089797594e-17, 0.52698504749, 0.47301495251]],
    1e-9,
    0,
  );
});

const line = { x: [[0], [2], [10], [12]], y: [..."aabb"] };

test("the default bandwidth is Silverman's, from the spread within classes", () => {
  // The pooled variance is 2, with 2 rows to a class and 1 feature.
  expectNear(parzen().fit(line).parameters.bandwidths, [Math.SQRT2 * (4 / (3 * 2)) ** (1 / 5)]);
});

test("a row far from every bump goes to the nearer class", () => {
  expect(
    parzen()
      .fit(line)
      .predict([[1e6], [-1e6]]),
  ).toEqual(["b", "a"]);
});
