import { blobs, forAll, range, refusal, shapes } from "@fisherkit/config/testing";
import { conformanceTests } from "@fisherkit/conformance";
import fc from "fast-check";
import { expect, test } from "vitest";
import { knn } from "../src/index.ts";

for (const { name, run } of conformanceTests(knn, [{ k: 1 }])) test(name, run);

test("votes are those of sorting every distance", () => {
  forAll({ ...shapes, k: fc.integer({ min: 1, max: 50 }) }, ({ k, ...shape }) => {
    const { x, y } = blobs(shape);
    const [probe] = blobs({ ...shape, seed: shape.seed + 7 }).x;
    const distance = (i) => Math.hypot(...x[i].map((value, j) => value - probe[j]));
    const nearest = range(x.length)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, k);
    const votes = range(shape.classes, (label) => nearest.filter((i) => y[i] === label).length);
    expect(knn({ k }).fit({ x, y }).scores([probe])).toEqual([votes]);
  });
});

test("rows that tie for the last place share its vote", () => {
  const model = knn({ k: 2 }).fit({ x: [[0.2], [0.1], [0.3], [0.3], [9]], y: [..."aabbb"] });
  expect(model.scores([[0.2]])).toEqual([[1 + 1 / 3, 2 / 3]]);
});

test("refuses more neighbours than rows", () => {
  expect(() => knn().fit({ x: [[0], [1]], y: [0, 1] })).toThrow(
    refusal("BAD_OPTION", "k is 5", "2 training rows"),
  );
});
