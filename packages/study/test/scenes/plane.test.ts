import { blobs, covarianceOf, expectNear, iris, range, refusal } from "@fisherkit/config/testing";
import { dataset, gaussianMoments } from "@fisherkit/core";
import { expect, test } from "vitest";
import {
  ASPECT,
  choosePlane,
  distinctTitles,
  planeScene,
  spanOf,
  subjectOf,
  turnScene,
} from "../../src/scenes/index.ts";
import { crosses, drawn, fitted } from "./helpers.ts";

const flowers = subjectOf(dataset(iris));

test("many features are drawn on Fisher's plane, unless another is asked for", () => {
  const plane = choosePlane(flowers);
  expect(plane.choice).toEqual(["fisher"]);
  // As R's MASS::lda gives it.
  expectNear(plane.axes[0], [-0.8293776, -1.5344731, 2.2012117, 2.8104603], 1e-6);
  expect(choosePlane(flowers, { asked: ["X3", "x1"] }).labels).toEqual(["x3", "x1"]);
  expect(choosePlane(flowers, { asked: ["pca"] }).choice).toEqual(["pca"]);
  expect(choosePlane(subjectOf(dataset(blobs({ features: 1 }))))).toBeUndefined();
});

test.each([[["x1"]], [["x1", "x1"]], [["x1", "width"]], [["x1", "x2", "x3"]]])(
  "the plane %j is refused",
  (asked) => {
    expect(() => choosePlane(flowers, { asked })).toThrow(
      refusal("BAD_OPTION", "fisher, pca", "x1, x2, x3, x4"),
    );
  },
);

test.each(["kl-pca:components=2", "kl-pca:components=2,matrix=autocorrelation", "whitening+kl-swsb"])(
  "%s is drawn in its own plane, which hides nothing",
  (spec) => {
    const { scene, plane, model } = drawn(iris, spec);
    const project = (row) =>
      model.operations
        .filter(({ kind }) => kind === "project")
        .reduce(
          (x, { centre, axes }) =>
            axes.map((axis) => axis.reduce((total, weight, j) => total + weight * (x[j] - centre[j]), 0)),
          row,
        );
    expect(plane.choice).toEqual(["own"]);
    expectNear(
      scene.dots.map(({ at }) => at),
      iris.x.map(project),
    );
    expect(scene.boundaries[0].isSlice).toBe(false);
  },
);

test("a boundary that is a slice says so", () => {
  expect(drawn(iris, "med").scene.boundaries[0].isSlice).toBe(true);
  expect(drawn(iris, "kl-pca:components=2", { asked: ["x1", "x2"] }).scene.boundaries[0].isSlice).toBe(true);
});

test("beside one axis lies the widest standardised direction that is uncorrelated with it", () => {
  const two = { x: iris.x.slice(50), y: iris.y.slice(50) };
  const { scene, plane } = drawn(two, "med");
  const [[first, shared], [, second]] = covarianceOf(scene.dots.map(({ at }) => at));
  expectNear(shared / Math.sqrt(first * second), 0, 1e-8);
  // The greatest eigenvalue of the correlation matrix less what Fisher's axis explains, by NumPy.
  expectNear(second, 1.324177, 1e-4);
  expect(plane.labels[1]).toContain("widest");
});

test("arrows are drawn at equal aspect", () => {
  const { frame, arrows } = drawn(crosses, "fisher", { equal: true }).scene;
  expectNear(spanOf(frame.x) / spanOf(frame.y), ASPECT);
  expectNear(arrows[0].direction, [2 / Math.sqrt(5), 1 / Math.sqrt(5)]);
});

test("dots of a sample keep their rows' numbers in the data", () => {
  const x = range(25_000, (i) => [i, i % 7]);
  const subject = subjectOf(dataset({ x, y: x.map(([i]) => i % 2) }));
  const { dots, notes } = planeScene(subject, choosePlane(subject), []);
  expect(dots.map(({ row }) => row)).toEqual(dots.map(({ at }) => at[0]));
  expect(notes).toEqual(["A sample of 1,200 of the 25,000 rows is drawn."]);
});

test("a missing value is drawn at its feature's mean", () => {
  const subject = subjectOf(
    dataset({
      x: [
        [1, 1],
        [2, 5],
        [6, 2],
        [Number.NaN, 3],
      ],
      y: [..."aabb"],
    }),
  );
  const { dots, notes } = planeScene(subject, choosePlane(subject), []);
  expectNear(dots[3].at, [3, 3]);
  expect(notes[0]).toContain("missing");
});

test.each([1, 1e-3, 1e4])(
  "the best direction is Sp⁻¹(m₁ − m₂) whatever the priors, with a unit of %d",
  (unit) => {
    const covariance = (a, b, c) => [
      [a, b * unit],
      [b * unit, c * unit ** 2],
    ];
    // Sp = [[3, 1], [1, 2]] and m₁ − m₂ = (3, 2), which gives (4, 3)/5.
    const moments = gaussianMoments([
      { label: "a", count: 50, mean: [0, 0], covariance: covariance(5, 2, 1) },
      { label: "b", count: 50, mean: [3, 2 * unit], covariance: covariance(1, 0, 3) },
    ]);
    const subject = { moments, rows: { ...fitted(crosses, "med").data, rows: 0 } };
    const { best, within } = turnScene(subject, choosePlane(subject), [0.9, 0.1]);
    expectNear(within, covariance(3, 1, 2));
    expectNear((best[1] / best[0]) * unit, 3 / 4);
  },
);

test("a direction with no spread within classes is the best", () => {
  const { subject } = fitted(
    {
      x: [
        [0, 0],
        [9, 0],
        [3, 1],
        [12, 1],
      ],
      y: [..."aabb"],
    },
    "med",
  );
  expectNear(turnScene(subject, choosePlane(subject), [0.5, 0.5]).best, [0, 1]);
});

test("methods with one title are told apart", () => {
  const methods = [
    ["LDA", "bayes"],
    ["LDA", "bayes:priors=equal"],
    ["MED", "med"],
  ].map(([title, spec]) => ({ title, spec }));
  expect(distinctTitles(methods)).toEqual(["LDA", "LDA [priors=equal]", "MED"]);
});

test("axes fitted to few rows come with a warning", () => {
  const few = blobs({ features: 20, rows: 24 });
  expect(drawn(few, "med").scene.notes.join()).toContain("better separated");
  expect(drawn(few, "med", { asked: ["pca"] }).scene.notes).toEqual([]);
  expect(drawn(iris, "med").scene.notes).toEqual([]);
});
