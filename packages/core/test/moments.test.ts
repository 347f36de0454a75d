import {
  blobs,
  covarianceOf,
  expectNear,
  forAll,
  meanOf,
  people,
  randomMatrix,
  range,
  refusal,
  rowsOfClass,
  shapes,
  times,
  transposed,
} from "@fisherkit/config/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addRows,
  classCovariances,
  gaussianMoments,
  mergeMoments,
  momentsOf,
  pooledCovariance,
  rowsByClass,
  sampleGaussians,
  totalCovariance,
} from "../src/index.ts";
import { projectMoments } from "../src/toolkit.ts";

const spread = fc.constantFrom("none", "diagonal", "pooled", "class");
const slice = ({ x, y }, from, to) => ({ x: x.slice(from, to), y: y.slice(from, to) });

function expectSame(got, wanted) {
  expect([got.classes, got.features, got.spread]).toEqual([wanted.classes, wanted.features, wanted.spread]);
  expectNear([got.counts, got.means, got.scatters], [wanted.counts, wanted.means, wanted.scatters]);
}

test("moments give the textbook means and covariances", () => {
  forAll(
    { ...shapes, features: fc.integer({ min: 1, max: 11 }), rows: fc.integer({ min: 12, max: 900 }) },
    (shape) => {
      const data = blobs(shape);
      const moments = momentsOf(data);
      const groups = range(shape.classes, (k) => rowsOfClass(data, k));
      expectNear(moments.means, groups.map(meanOf));
      expectNear(classCovariances(moments), groups.map(covarianceOf));
      expectNear(totalCovariance(moments), covarianceOf(data.x));
      const centred = data.x.map((row, i) => row.map((value, j) => value - moments.means[data.y[i]][j]));
      const pooled = times(transposed(centred), centred).map((row) =>
        row.map((entry) => entry / (shape.rows - shape.classes)),
      );
      expectNear(pooledCovariance(momentsOf(data, "pooled")), pooled);
    },
  );
});

test("merged moments equal direct ones, however the rows are cut", () => {
  forAll(
    { ...shapes, spread, first: fc.integer({ min: 1, max: 29 }), second: fc.integer({ min: 30, max: 59 }) },
    (given) => {
      const data = blobs(given);
      const parts = [
        slice(data, 0, given.first),
        slice(data, given.first, given.second),
        slice(data, given.second),
      ];
      const direct = momentsOf(data, given.spread);
      expectSame(mergeMoments(...parts.map((part) => momentsOf(part, given.spread))), direct);
      expectSame(parts.slice(1).reduce(addRows, momentsOf(parts[0], given.spread)), direct);
    },
    100,
  );
});

test("a weight counts as that many copies of its row", () => {
  forAll({ ...shapes, spread }, (given) => {
    const { x, y } = blobs(given);
    const weights = x.map((_, i) => (i * 7) % 3);
    const copies = (list) => list.flatMap((entry, i) => range(weights[i], () => entry));
    expectSame(
      momentsOf({ x, y, weights }, given.spread),
      momentsOf({ x: copies(x), y: copies(y) }, given.spread),
    );
  });
});

test("projected moments are the moments of the projected rows", () => {
  forAll(shapes, (shape) => {
    const { x, y } = blobs(shape);
    const [centre, ...axes] = randomMatrix(3, shape.features, shape.seed);
    const projected = times(
      x.map((row) => row.map((value, j) => value - centre[j])),
      transposed(axes),
    );
    expectSame(
      projectMoments(momentsOf({ x, y }), { centre, axes }),
      momentsOf({ x: projected, y, features: ["axis1", "axis2"] }),
    );
  });
});

test("merging matches features by name, and refuses others", () => {
  const data = blobs({ features: 2 });
  const swapped = { x: data.x.map((row) => row.toReversed()), y: data.y, features: ["b", "a"] };
  const own = momentsOf({ ...data, features: ["a", "b"] });
  expectSame(mergeMoments(own, momentsOf(swapped)), mergeMoments(own, own));
  expect(() => mergeMoments(own, momentsOf({ ...data, features: ["a", "c"] }))).toThrow(
    refusal("BAD_MOMENTS", "a, c"),
  );
});

test("an offset of 1e9 costs no accuracy, and a constant column has exactly no variance", () => {
  const x = [1, 2, 3, 4].map((value) => [1e9 + value, 0.1]);
  const merged = mergeMoments(momentsOf({ x: x.slice(0, 1) }), momentsOf({ x: x.slice(1) }));
  expect(totalCovariance(merged)).toEqual([
    [5 / 3, 0],
    [0, 0],
  ]);
});

test("weights that sum to less than a row are refused, not taken for no spread", () => {
  expect(() => totalCovariance(momentsOf({ x: [[1], [2]], weights: [0.5, 0.5] }))).toThrow(
    refusal("BAD_ROWS", "Weights"),
  );
});

test("samples follow their Gaussians and their seed", () => {
  const moments = gaussianMoments(people);
  expectNear(
    classCovariances(moments),
    people.map(({ covariance }) => covariance),
  );
  for (const [k, rows] of rowsByClass(sampleGaussians(moments, { seed: 3, rows: 20_000 })).entries()) {
    expectNear(meanOf(rows), people[k].mean, 0.003);
    expectNear(covarianceOf(rows), people[k].covariance, 0.05);
  }
  const draw = (seed) => sampleGaussians(moments, { seed }).values;
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

test.each([
  [
    [
      [1, 2],
      [2, 1],
    ],
  ],
  [
    [
      [1, 0.5],
      [0, 1],
    ],
  ],
  [
    [
      [-1, 0],
      [0, 1],
    ],
  ],
])("the covariance %j is refused", (covariance) => {
  expect(() => gaussianMoments([{ label: "a", mean: [0, 0], covariance }])).toThrow(
    refusal("BAD_MOMENTS", "class a"),
  );
});
