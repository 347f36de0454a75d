import { normals, range } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { parseSpec } from "../src/index.ts";

/** Features that share three strong factors, and classes that differ a little in all of them. */
function sample(rows, width, classes) {
  const next = normals(5);
  const loadings = range(3, () => range(width, () => 3 * next()));
  const means = range(classes, () => range(width, () => 0.5 * next()));
  const y = range(rows, (i) => i % classes);
  const x = y.map((k) => {
    const factors = range(3, () => next());
    return means[k].map((mean, j) =>
      factors.reduce((total, f, a) => total + f * loadings[a][j], mean + next()),
    );
  });
  return { x, y };
}

const withCopies = ({ x, y }, count) => ({
  x: [...x, ...x.slice(0, count)],
  y: [...y, ...y.slice(0, count)],
});

const ridgeOf = (data) =>
  Number(/by adding (\S+) of each/.exec(parseSpec("bayes").fit(data).notes.join())?.[1]);

test.each([
  [20, 2],
  [30, 3],
  [200, 4],
])("one repeated row hardly changes the ridge (%i features, %i classes)", (width, classes) => {
  const data = sample(20, width, classes);
  const ratio = ridgeOf(withCopies(data, 1)) / ridgeOf(data);
  expect(ratio).toBeGreaterThan(0.5);
  expect(ratio).toBeLessThan(2);
});

// W and the total scatter both double, so Sₚ only changes by a factor.
test.each([2, 4])("every row twice gives the same answers (%i classes)", (classes) => {
  const { x, y } = sample(220, 100, classes);
  const once = { x: x.slice(0, 20), y: y.slice(0, 20) };
  const [plain, doubled] = [once, withCopies(once, 20)].map((data) => parseSpec("bayes").fit(data));
  expect(doubled.predict(x)).toEqual(plain.predict(x));
});
