import { bayes } from "@fisherkit/bayes";
import { expectNear, normals, range, refusal } from "@fisherkit/config/testing";
import { dataset, momentsOf, pipeline, pooledCovariance, selectRows } from "@fisherkit/core";
import { klPca } from "@fisherkit/kl-pca";
import { knn } from "@fisherkit/knn";
import { expect, test } from "vitest";
import { decideRows, fitModel, sumMoments } from "../src/index.ts";
import { channelPool } from "./helpers.ts";

// Just large enough to be worth sending.
const [rows, columns] = [27_001, 210];
const normal = normals(1);
const y = range(rows, (i) => (i < 9000 ? i % 2 : i % 3));
const values = new Float64Array(rows * columns).map(
  (_, at) => 1e6 + normal() + 0.1 * y[Math.floor(at / columns)],
);
const data = dataset({ x: { values, columns }, y });
const slice = (first, count) =>
  selectRows(
    data,
    range(Math.min(count, rows - first), (i) => first + i),
  );
const tasksOf = (jobs) => [...new Set(jobs.map(({ task }) => task))];
const bytesOf = (arrays) =>
  Buffer.concat(arrays.map(({ buffer }) => new Uint8Array(buffer))).toString("base64");

async function* batches() {
  // The first batches do not know the third class.
  for (let first = 0; first < rows; first += 900) {
    const x = { values: values.subarray(first * columns, (first + 900) * columns), columns };
    yield dataset({ x, y: y.slice(first, first + 900) });
  }
}

test.each([
  ["class", "held", () => data],
  ["pooled", "streamed", batches],
  ["class", "streamed", batches],
])(
  "%s moments of %s rows are those of one pass, and the same bits on any threads",
  async (spread, _, source) => {
    const { workers, jobs } = channelPool(3);
    const [alone, shared] = [await sumMoments(source(), spread), await sumMoments(source(), spread, workers)];
    const direct = momentsOf(data, spread);
    expect(tasksOf(jobs)).toEqual(["moments"]);
    expect([shared.means, bytesOf(shared.scatters)]).toEqual([alone.means, bytesOf(alone.scatters)]);
    expect([shared.classes, shared.counts]).toEqual([direct.classes, direct.counts]);
    expectNear(shared.means, direct.means, 1e-14);
    const firstRows = ({ scatters }) => scatters.map((scatter) => scatter.subarray(0, 2 * columns));
    expectNear(firstRows(shared), firstRows(direct), 1e-9, rows);
  },
);

test("weights, a class without rows and rows without labels keep their meaning in parts", async () => {
  const weighted = { ...slice(0, 5000), weights: range(5000, (i) => i % 4) };
  for (const some of [weighted, { ...weighted, labels: undefined, classes: [] }]) {
    const [parts, direct] = [await sumMoments(some, "pooled"), momentsOf(some, "pooled")];
    expect([parts.classes, parts.counts]).toEqual([direct.classes, direct.counts]);
    expectNear(parts.scatters[0].subarray(0, columns), direct.scatters[0].subarray(0, columns), 1e-9, rows);
  }
});

test("threads decide as the model does, to the last bit, and small jobs stay here", async () => {
  const { workers, jobs } = channelPool(2);
  const costs = [{ truth: 0, predicted: 1, cost: 3 }];
  const wanted = { scores: true, probabilities: true, decisionValues: true };
  const tested = slice(9000, 5001);
  for (const learner of [bayes({ covariance: "class" }), pipeline(klPca({ components: 20 }), knn())]) {
    const model = await fitModel(learner, slice(3000, 9000), { costs });
    jobs.length = 0;
    await decideRows(model, slice(0, 10), wanted, workers);
    expect(jobs).toEqual([]);
    const [shared, direct] = [await decideRows(model, tested, wanted, workers), model.decide(tested, wanted)];
    expect(tasksOf(jobs)).toEqual(["decide"]);
    for (const name of Object.keys(direct)) expect(bytesOf([shared[name]])).toBe(bytesOf([direct[name]]));
  }
});

test("a bad value is named by its place among all the rows", async () => {
  const { workers } = channelPool(2);
  const broken = { ...data, values: values.with(7000 * columns + 4, Number.NaN) };
  const model = bayes({ covariance: "class" }).fit(slice(7000, 5000));
  const named = refusal("BAD_ROWS", "Row 7001, column 5");
  await expect(sumMoments(broken, "class", workers)).rejects.toEqual(named);
  await expect(decideRows(model, broken, {}, workers)).rejects.toEqual(named);
});

test("very many parts, and a stream of a few wide rows, give the moments of one pass", async () => {
  const narrow = (count) => {
    const x = { values: values.subarray(0, 48 * count), columns: 48 };
    return dataset({ x, y: y.slice(0, count) });
  };
  for (const [batch, copies] of [
    [narrow(2048), 70],
    [narrow(9), 4],
  ]) {
    async function* repeated() {
      for (let copy = 0; copy < copies; copy++) yield batch;
    }
    const direct = momentsOf({ ...batch, weights: range(batch.rows, () => copies) }, "pooled");
    expectNear(pooledCovariance(await sumMoments(repeated(), "pooled")), pooledCovariance(direct));
  }
});
