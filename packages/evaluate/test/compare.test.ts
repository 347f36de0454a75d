import { bayes } from "@fisherkit/bayes";
import { blobs, forAll, iris, randomMatrix, range, refusal, shapes } from "@fisherkit/config/testing";
import { defineClassifier, pipeline } from "@fisherkit/core";
import { fisher } from "@fisherkit/fisher";
import { klPca } from "@fisherkit/kl-pca";
import { knn } from "@fisherkit/knn";
import { med } from "@fisherkit/med";
import { micd } from "@fisherkit/micd";
import { threshold } from "@fisherkit/threshold";
import { whitening } from "@fisherkit/whitening";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, evaluate, Scoreboard, trainTestSplit, tune } from "../src/index.ts";
import { foldsOf, pick } from "./helpers.ts";

const learners = [
  med(),
  micd(),
  pipeline(klPca({ components: 1 }), med()),
  pipeline(fisher(), bayes()),
  pipeline(fisher(), knn({ k: 1 })),
  pipeline(fisher(), bayes({ covariance: "diagonal" })),
  bayes({ covariance: "diagonal" }),
  pipeline(whitening(), knn({ k: 3 })),
  knn({ k: 3 }),
];

/** The wrong rows when each tested fold is predicted by a model fitted to a copy of the other rows. */
function byRefitting(data, learner, folds, tested) {
  const models = new Map(tested.map((fold) => [fold, learner.fit(pick(data, (i) => folds[i] !== fold))]));
  return range(data.y.length).filter(
    (i) => models.has(folds[i]) && models.get(folds[i]).predict([data.x[i]])[0] !== data.y[i],
  );
}

const wrongRows = (result) => result.refusal ?? result.mistakes.map(({ row }) => row);

test("k-fold, holdout and leave-one-out equal a plain refit of the whole pipeline", () => {
  forAll(
    { ...shapes, folds: fc.constantFrom(2, 5, 37) },
    ({ folds, ...shape }) => {
      const data = blobs({ ...shape, rows: 45 });
      const [kFold, holdout] = [
        { kind: "k-fold", folds, seed: shape.seed },
        { kind: "holdout", share: 0.3, seed: shape.seed },
      ];
      const ways = [
        [kFold, foldsOf(data, kFold), range(folds)],
        [holdout, foldsOf(data, holdout), [0]],
        [{ kind: "leave-one-out" }, range(45), range(45)],
      ];
      for (const [plan, dealt, tested] of ways) {
        expect(compare(data, learners, plan).results.map(wrongRows)).toEqual(
          learners.map((learner) => byRefitting(data, learner, dealt, tested)),
        );
      }
    },
    5,
  );
});

test("leave-one-out survives one wild value, and a class of one row", () => {
  const { x, y } = blobs({});
  const data = { x: [...x.with(2, [999_999_999, 0, 0]), [5, 5, 5]], y: [...y, 7] };
  const all = [med(), micd(), knn()];
  expect(compare(data, all, { kind: "leave-one-out" }).results.map(wrongRows)).toEqual(
    all.map((learner) => byRefitting(data, learner, range(61), range(61))),
  );
  const priced = { costs: [{ truth: 7, predicted: 0, cost: 2 }] };
  expect(
    evaluate(
      data,
      bayes({ priors: { 0: 0.25, 1: 0.25, 2: 0.25, 7: 0.25 } }),
      { kind: "leave-one-out" },
      priced,
    ).perClass[3].errors,
  ).toBe(1);
});

test("folds are stratified, even, and follow the seed", () => {
  forAll({ ...shapes, folds: fc.integer({ min: 2, max: 12 }) }, ({ folds, ...shape }) => {
    const data = blobs({ ...shape, rows: 83 });
    const dealt = foldsOf(data, { kind: "k-fold", folds, seed: shape.seed });
    for (const label of [...range(shape.classes), undefined]) {
      const sizes = range(
        folds,
        (fold) => data.y.filter((own, i) => own === (label ?? own) && dealt[i] === fold).length,
      );
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
    expect(foldsOf(data, { kind: "k-fold", folds, seed: shape.seed })).toEqual(dealt);
    expect(foldsOf(data, { kind: "k-fold", folds, seed: shape.seed + 1 })).not.toEqual(dealt);
  });
});

test("iris has the published confusion matrix and misclassified rows of LDA", () => {
  const result = evaluate(iris, bayes(), { kind: "resubstitute" });
  expect(result.confusion).toEqual([
    [50, 0, 0],
    [0, 48, 2],
    [0, 1, 49],
  ]);
  expect(wrongRows(result).map((row) => row + 1)).toEqual([71, 84, 134]);
});

test("a test set may lack classes but not bring new ones", () => {
  expect(evaluate(iris, bayes(), { kind: "test", data: pick(iris, (i) => i >= 100) }).confusion).toEqual([
    [0, 0, 0],
    [0, 0, 0],
    [0, 1, 49],
  ]);
  expect(() => evaluate(iris, med(), { kind: "test", data: { x: [iris.x[0]], y: ["rose"] } })).toThrow(
    refusal("BAD_LABELS", "rose"),
  );
});

test("repeats add rows to the counts but do not narrow the interval", () => {
  const { tested, interval, errorRate, confusion } = evaluate(iris, med(), {
    kind: "k-fold",
    folds: 5,
    repeats: 20,
  });
  expect(tested).toBe(3000);
  expect(confusion.flat().some((count) => count % 20 !== 0)).toBe(true);
  expect(interval[1] - interval[0]).toBeGreaterThan(3.9 * Math.sqrt((errorRate * (1 - errorRate)) / 150));
});

test("a method that cannot be fitted gets its reason, and the others go on", () => {
  const { results } = compare(iris, [threshold(), med()]);
  expect([results[0].refusal.code, results[1].tested]).toEqual(["UNSUITABLE_DATA", 150]);
});

test.each([
  [{ kind: "k-fold", folds: 151 }, "150"],
  [{ kind: "holdout", share: 1 }, "between"],
  [{ kind: "k-fold", folds: 5, seed: -1 }, "seed"],
  [{ kind: "k-fold", folds: 5, repeat: 3 }, "repeat"],
  [{ kind: "bootstrap" }, "is not a plan"],
])("the plan %j is refused", (plan, part) => {
  expect(() => compare(iris, [med()], plan)).toThrow(refusal("BAD_OPTION", part));
});

test("a repeated holdout adds up its splits, and gives every answer on request", () => {
  const plan = { kind: "holdout", share: 0.2, repeats: 3 };
  const { results, repeats, trainingRows } = compare(iris, [med()], plan, { answers: true });
  const expected = range(3).flatMap((repeat) => {
    const folds = foldsOf(iris, plan, repeat);
    const model = med().fit(pick(iris, (i) => folds[i] === 1));
    const tested = range(150).filter((row) => folds[row] === 0);
    return tested.map((row) => [repeat, row, iris.y[row], model.predict([iris.x[row]])[0]]);
  });
  const { repeat, row, truth, predicted } = results[0].answers;
  const names = [...new Set(iris.y)];
  expect(range(90, (i) => [repeat[i], row[i], names[truth[i]], names[predicted[i]]])).toEqual(expected);
  expect([repeats, trainingRows, results[0].tested, results[0].errors]).toEqual([
    3,
    120,
    90,
    expected.filter(([, , label, answer]) => label !== answer).length,
  ]);
});

test("trainTestSplit gives the rows of the holdout", () => {
  const { training, test } = trainTestSplit(iris, { share: 0.3, seed: 7 });
  expect([training.rows, test.rows]).toEqual([105, 45]);
  expect(evaluate(training, med(), { kind: "test", data: test }).confusion).toEqual(
    evaluate(iris, med(), { kind: "holdout", share: 0.3, seed: 7 }).confusion,
  );
});

test("past 10,000 mistakes, the first rows are listed", () => {
  const data = { x: randomMatrix(30_000, 1, 1), y: range(30_000, (i) => i % 2) };
  const { mistakes, answers } = evaluate(data, med(), undefined, { answers: true });
  const wrong = range(30_000).filter((i) => answers.truth[i] !== answers.predicted[i]);
  expect(mistakes.map(({ row }) => row)).toEqual(wrong.slice(0, 10_000));
});

test("a misspelt setting is refused", () => {
  expect(() => compare(iris, [med()], undefined, { curve: true })).toThrow(refusal("BAD_OPTION", "curve"));
});

test("folds follow the regularisation of all the rows", () => {
  // With 10 features, LDA is regularised below 20 degrees of freedom. All 24 rows have 22, and a fold has 17.
  const plenty = blobs({ features: 10, classes: 2, rows: 24 });
  const textbook = evaluate(plenty, bayes({ shrinkage: 0 }));
  expect(bayes().fit(plenty).notes).toEqual([]);
  expect(bayes().fit(pick(plenty, (i) => i < 19)).notes).toHaveLength(1);
  for (const learner of [bayes(), tune(bayes(), { priors: ["counts"] })])
    expect(evaluate(plenty, learner)).toMatchObject({ notes: [], mistakes: textbook.mistakes });
  const scarce = pick(plenty, (i) => i < 20);
  expect(evaluate(scarce, bayes()).notes).toHaveLength(1);
});

test("one method's need for memory does not refuse the others", () => {
  // A matrix for each of 40 classes in 3,000 features is past the limit, but a pooled one and the diagonals are not.
  const counts = { features: range(3000, String), classes: range(40), counts: range(40, () => 10_000) };
  const board = new Scoreboard([med(), bayes(), bayes({ covariance: "diagonal" }), micd()], counts);
  expect([board.spreads, board.records.map(({ refusal }) => refusal?.code)]).toEqual([
    ["pooled", "diagonal"],
    [undefined, undefined, undefined, "TOO_LARGE"],
  ]);
});

test("leave-one-out asks a method that keeps its rows for no fit without each of them", () => {
  let fits = 0;
  const counted = defineClassifier({
    ...knn,
    fit(...given) {
      fits++;
      return knn.fit(...given);
    },
  });
  const data = blobs({});
  const result = evaluate(data, counted(), { kind: "leave-one-out" });
  expect(wrongRows(result)).toEqual(byRefitting(data, knn(), range(60), range(60)));
  expect(fits).toBeLessThanOrEqual(2);
});
