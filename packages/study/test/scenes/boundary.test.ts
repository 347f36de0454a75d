import { blobs, expectNear, range } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { ellipseOf, spanOf } from "../../src/scenes/index.ts";
import { crosses, drawn } from "./helpers.ts";

const boundaryOf = (...request) => drawn(...request).scene.boundaries[0];

/** By the even-odd rule. */
function isInside(rings, [x, y]) {
  const crossed = rings.flatMap((ring) =>
    ring.slice(1).filter(([x1, y1], i) => {
      const [x0, y0] = ring[i];
      return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
    }),
  );
  return crossed.length % 2 === 1;
}

test("boundaries lie where the algebra puts them, and are drawn once", () => {
  const straight = boundaryOf(crosses, "med").lines;
  expect(straight).toHaveLength(1);
  for (const [x, y] of straight[0]) expectNear(2 * x + y, 5);
  // MICD's is where the distance to the wide class is twice that to the narrow one.
  const round = boundaryOf(crosses, "micd").lines.flat();
  expect(round.length).toBeGreaterThan(100);
  for (const [x, y] of round) expectNear(Math.hypot(x - 4, y - 2) / Math.hypot(x, y), 2, 1e-3);
});

test("three lines meet at the point that is equally far from three means", () => {
  const means = [
    [0, 0],
    [4, 0],
    [0, 3],
  ];
  const x = means.flatMap(([a, b]) => [
    [a - 1, b],
    [a + 1, b],
  ]);
  const { lines } = boundaryOf({ x, y: [..."aabbcc"] }, "med");
  expect(lines).toHaveLength(3);
  for (const line of lines)
    expectNear(Math.min(...[line[0], line.at(-1)].map(([a, b]) => Math.hypot(a - 2, b - 1.5))), 0);
});

test.each(["med", "bayes:covariance=class", "knn"])(
  "with many classes, no line of %s ends in the open",
  (spec) => {
    const { scene } = drawn(blobs({ classes: 25, features: 2, rows: 260 }), spec, { finest: 40 });
    const { frame, boundaries } = scene;
    const ends = boundaries[0].lines.flatMap((line) => [line[0], line.at(-1)]);
    const isOutside = ([x, y]) =>
      Math.min(x - frame.x[0], frame.x[1] - x, y - frame.y[0], frame.y[1] - y) < 1e-9;
    const points = boundaries[0].lines.flat().map(String);
    expect(ends.length).toBeGreaterThan(50);
    for (const end of ends.filter((point) => !isOutside(point)))
      expect(points.filter((point) => point === String(end)).length).toBeGreaterThan(1);
  },
);

test.each([
  ["med"],
  ["bayes:covariance=class"],
  ["bayes:covariance=diagonal"],
  ["knn:k=3"],
  ["parzen"],
  ["kl-pca:components=4+knn:k=1"],
  ["bayes", [{ truth: 1, predicted: 0, cost: 9 }]],
])("the regions of %s in a slice of six features are what the model answers there", (spec, costs) => {
  const { scene, plane, model } = drawn(blobs({ features: 6, rows: 90 }), spec, { costs });
  const { x, y } = scene.frame;
  const points = range(400, (i) => [
    x[0] + (spanOf(x) * ((i % 20) + 0.4)) / 20,
    y[0] + (spanOf(y) * (Math.floor(i / 20) + 0.4)) / 20,
  ]);
  const answers = model.predict(
    points.map(([u, v]) =>
      plane.origin.map((entry, j) => entry + u * plane.basis[0][j] + v * plane.basis[1][j]),
    ),
  );
  const owners = points.map((point) =>
    model.classes.filter((_, k) => isInside(scene.boundaries[0].regions[k], point)),
  );
  expect(new Set(answers).size).toBeGreaterThan(1);
  expect(owners.every(({ length }) => length === 1)).toBe(true);
  // A point within one cell of a line may fall on either side.
  expect(owners.filter(([owner], i) => owner !== answers[i]).length).toBeLessThanOrEqual(8);
});

test("an ellipse lies at a Mahalanobis distance of one", () => {
  // The inverse of the covariance is [[1, −1], [−1, 2]].
  for (const [x, y] of ellipseOf(
    [0, 0],
    [
      [2, 1],
      [1, 1],
    ],
  ))
    expectNear(x * x - 2 * x * y + 2 * y * y, 1);
});

test("the nearest neighbour's line is straight between two rows, though votes jump", () => {
  const { lines } = boundaryOf(
    {
      x: [
        [0, 0],
        [4, 2],
      ],
      y: ["a", "b"],
    },
    "knn:k=1",
    { finest: 30 },
  );
  // A cell is 0.15 wide.
  for (const [x, y] of lines.flat()) expect(Math.abs(2 * x + y - 5) / Math.sqrt(5)).toBeLessThan(0.01);
});
