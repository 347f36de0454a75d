import { bayes } from "@fisherkit/bayes";
import { blobs, forAllAsync, iris, randomMatrix, range, refusal, shapes } from "@fisherkit/config/testing";
import { dataset, momentsOf, pipeline } from "@fisherkit/core";
import { fisher } from "@fisherkit/fisher";
import { knn } from "@fisherkit/knn";
import { med } from "@fisherkit/med";
import { micd } from "@fisherkit/micd";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, compareAsync, compareBatches, countBatches, tune } from "../src/index.ts";
import { inBatches, pick } from "./helpers.ts";

const onMoments = [med(), micd(), pipeline(fisher(), bayes()), bayes({ covariance: "diagonal" })];

async function streamed(batches, ...rest) {
  return compareBatches(batches, await countBatches(batches()), ...rest);
}

test("batches give the comparison that the whole gives, by every plan, with and without groups", async () => {
  const plans = fc.constantFrom(
    { kind: "k-fold", folds: 4, repeats: 2 },
    { kind: "holdout", share: 0.4, repeats: 2 },
    { kind: "leave-one-out" },
    { kind: "resubstitute" },
  );
  await forAllAsync(
    {
      ...shapes,
      plan: plans,
      size: fc.integer({ min: 1, max: 40 }),
      hasGroups: fc.boolean(),
      needsRows: fc.boolean(),
    },
    async ({ plan, size, hasGroups, needsRows, ...shape }) => {
      const data = {
        ...blobs({ ...shape, rows: 80 }),
        ...(hasGroups && { groups: range(80, (i) => i % 13) }),
      };
      const learners = needsRows ? [bayes(), tune(knn(), { k: [1, 3] })] : onMoments;
      const settings = { curves: true, answers: true };
      const whole = compare(data, learners, plan, settings);
      expect(await streamed(inBatches(data, size), learners, plan, settings)).toEqual(whole);
      expect(await compareAsync(data, learners, plan, settings)).toEqual(whole);
    },
    20,
  );
});

test("each batch may have classes of its own, and moments serve as the counts", async () => {
  async function* batches() {
    for (let first = 0; first < 150; first += 40)
      yield dataset(pick(iris, (i) => i >= first && i < first + 40));
  }
  const whole = compare(iris, onMoments);
  expect(await streamed(batches, onMoments)).toEqual(whole);
  expect(
    await compareBatches(batches, momentsOf(iris, "none"), onMoments, { kind: "k-fold", folds: 5 }),
  ).toEqual(whole);
});

test("cross-validation reads a stream twice, and moments that are given are not summed again", async () => {
  const batches = inBatches(iris, 32);
  await compareBatches(batches, momentsOf(iris, "none"), onMoments, { kind: "k-fold", folds: 100 });
  expect(batches.passes).toBe(2);
  const { results } = await compareBatches(batches, momentsOf(iris), [bayes()], {
    kind: "test",
    data: inBatches(iris, 9),
  });
  expect([batches.passes, results[0].errors]).toEqual([2, 3]);
});

test("folds whose moments do not fit in memory together are taken a few at a time", async () => {
  // 300 sets of means for 400 classes in 300 features take 288 MB.
  const data = { x: randomMatrix(800, 300, 1), y: range(800, (i) => i % 400) };
  const plan = { kind: "k-fold", folds: 300 };
  const batches = inBatches(data, 100);
  const { results } = await streamed(batches, [med()], plan);
  expect(results[0].mistakes).toEqual(compare(data, [med()], plan).results[0].mistakes);
  expect(batches.passes).toBeGreaterThan(3);
});

test("a stream that changes between readings is refused, and is closed", async () => {
  let isClosed = false;
  async function* longer() {
    try {
      yield dataset(iris);
      yield dataset(iris);
    } finally {
      isClosed = true;
    }
  }
  const counts = momentsOf(iris, "none");
  await expect(compareBatches(longer, counts, [med()])).rejects.toThrow(refusal("BAD_FILE", "changed"));
  expect(isClosed).toBe(true);
  const shorter = inBatches(
    pick(iris, (i) => i < 140),
    50,
  );
  await expect(compareBatches(shorter, counts, [med()])).rejects.toThrow(refusal("BAD_FILE", "changed"));
});
