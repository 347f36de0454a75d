// Comparisons of whole SPECs, where choosing or filling could leak from the test rows.
import { blobs, forAll, iris, randomMatrix, range, refusal } from "@fisherkit/config/testing";
import { compare, evaluate } from "@fisherkit/evaluate";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classifierOf, parseSpec, select } from "../src/index.ts";

const noise = (seed) => ({ x: randomMatrix(60, 150, seed), y: range(60, (i) => i % 2) });

test.each([
  "select:search=rank,count=1..8+bayes",
  "select:search=forward,count=5+med",
  "kl-pca:components=1..6+knn:k=1/3/5",
])("%s scores at chance on pure noise", (spec) => {
  const rates = [];
  forAll(
    { seed: fc.nat(10 ** 6) },
    ({ seed }) => {
      const { errorRate } = evaluate(noise(seed), parseSpec(spec));
      rates.push(errorRate);
      // One standard deviation is about 0.08 here, and 0.025 for the mean of ten.
      expect(errorRate).toBeGreaterThan(0.25);
    },
    10,
  );
  expect(Math.abs(rates.reduce((a, b) => a + b) / rates.length - 0.5)).toBeLessThan(0.07);
});

test("the same noise looks like a finding if features are selected before the folds", () => {
  const data = noise(1);
  const x = select({ search: "forward", count: 8 }).fit(data).transform(data.x);
  expect(evaluate({ x, y: data.y }, parseSpec("bayes")).errorRate).toBeLessThan(0.25);
});

test("each count of selected features has the inner error that it has alone", () => {
  const data = blobs({ features: 6, rows: 90 });
  for (const [search, last] of [
    ["rank", "knn"],
    ["forward", "knn"],
    ["forward", "bayes"],
    ["backward", "med"],
  ]) {
    const { tuning } = parseSpec(`select:search=${search},count=1..5+${last}`).search(data);
    expect(tuning.candidates.map(({ errorRate }) => errorRate)).toEqual(
      range(5, (i) => evaluate(data, parseSpec(`select:search=${search},count=${i + 1}+${last}`)).errorRate),
    );
  }
});

test("the comparison counts how often each feature was chosen", () => {
  const data = { ...iris, features: ["sepal length", "sepal width", "petal length", "petal width"] };
  const [ranked, plain] = compare(
    data,
    ["select:search=rank,count=2+fisher+med", "med"].map((spec) => parseSpec(spec)),
  ).results;
  expect(ranked.featureUse).toEqual({
    fits: 5,
    counts: [
      { feature: "petal length", fits: 5 },
      { feature: "petal width", fits: 5 },
    ],
  });
  expect(plain.featureUse).toBeUndefined();
});

const holes = (() => {
  const { x, y } = blobs({ rows: 40 });
  return { x: x.map((row, i) => (i % 3 === 1 ? row.with(i % 2, Number.NaN) : row)), y };
})();

test.each(["med", "bayes", "knn:k=1/3", "impute:with=mean+micd"])(
  "%s fills missing values inside the folds",
  (spec) => {
    const { learner, spec: shown } = classifierOf(spec, { impute: "median" });
    const without = (list, row) => list.toSpliced(row, 1);
    const wrong = range(40).filter(
      (row) =>
        learner.fit({ x: without(holes.x, row), y: without(holes.y, row) }).predict([holes.x[row]])[0] !==
        holes.y[row],
    );
    expect(evaluate(holes, learner, { kind: "leave-one-out" }).mistakes.map(({ row }) => row)).toEqual(wrong);
    expect([shown, learner.steps.length, learner.steps[0].options.with]).toEqual([
      spec,
      2,
      spec.startsWith("impute") ? "mean" : "median",
    ]);
  },
);

test("a missing value refuses only the methods that cannot fill it, by the caller's row number", () => {
  const { results } = compare(holes, [parseSpec("med"), parseSpec("impute+med")]);
  expect([results[0].refusal, results[1].tested]).toEqual([refusal("BAD_ROWS", "Row 2,"), 40]);
  expect(() => compare(holes, [parseSpec("med")])).toThrow(refusal("BAD_ROWS", "Row 2,"));
});
