import { blobs, expectNear, forAll, randomMatrix, shapes, times } from "@fisherkit/config/testing";
import { needsOf } from "@fisherkit/core";
import { symmetricEigen } from "@fisherkit/core/toolkit";
import { expect, test } from "vitest";
import { parseSpec } from "../src/index.ts";

function answers(spec, shape, change = (x) => x) {
  const { x, y } = blobs({ ...shape, rows: 200 });
  return parseSpec(spec)
    .fit({ x: change(x.slice(0, 100)), y: y.slice(0, 100) })
    .predict(change(x.slice(100)));
}

test.each([
  ["whitening:of=within+med", "fisher+med"],
  ["fisher+med", "bayes:priors=equal"],
  ["kl-pca+med", "med"],
  ["fisher+bayes", "bayes"],
  ["whitening+micd", "micd"],
  ["kl-pca+knn", "knn"],
])("%s decides as %s does", (first, second) => {
  forAll(shapes, (shape) => expect(answers(first, shape)).toEqual(answers(second, shape)));
});

const shifted = (x) => x.map((row) => row.map((value, j) => value + 100 * j - 7));
const affine =
  ({ features, seed }) =>
  (x) =>
    shifted(times(x, randomMatrix(features, features, seed + 9)));

test.each(["micd", "fisher+med", "bayes", "bayes:covariance=class", "whitening+med"])(
  "%s is unchanged by an invertible affine map",
  (spec) => {
    forAll(shapes, (shape) => expect(answers(spec, shape, affine(shape))).toEqual(answers(spec, shape)));
  },
);

test("med is unchanged by rotation, shift and one common scale, but not by units", () => {
  forAll(shapes, (shape) => {
    const rotation = symmetricEigen(randomMatrix(shape.features, shape.features, shape.seed)).vectors;
    const similar = (x) => shifted(times(x, rotation)).map((row) => row.map((value) => value / 40));
    expect(answers("med", shape, similar)).toEqual(answers("med", shape));
  });
  expect(answers("med", {}, (x) => x.map((row) => row.with(0, 100 * row[0])))).not.toEqual(
    answers("med", {}),
  );
});

test("a pipeline fitted through moments equals its steps fitted one by one on the rows", () => {
  forAll(shapes, (shape) => {
    const { x, y } = blobs(shape);
    const projected = parseSpec("kl-swsb").fit({ x, y }).transform(x);
    for (const last of ["micd", "bayes:covariance=diagonal", "parzen"]) {
      expectNear(
        parseSpec(`kl-swsb+${last}`).fit({ x, y }).scores(x),
        parseSpec(last).fit({ x: projected, y }).scores(projected),
        1e-7,
      );
    }
  });
});

test.each([
  ["standardize+med", "diagonal"],
  ["standardize+bayes", "pooled"],
  ["select:search=rank,count=2+bayes", "pooled"],
  ["standardize+micd", "class"],
])("%s needs only %s scatter", (spec, spread) => {
  expect(needsOf(parseSpec(spec).steps).spread).toBe(spread);
});
