import { readFile } from "node:fs/promises";
import {
  blobs,
  covarianceOf,
  expectNear,
  forAll,
  randomMatrix,
  range,
  shapes,
  times,
  transposed,
} from "@fisherkit/config/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { binariesFile, binariesSource } from "../scripts/compile-kernels.js";

async function freshCore() {
  vi.resetModules();
  const core = { ...(await import("../src/index.ts")), ...(await import("../src/toolkit.ts")) };
  const { productKernels } = await import("../src/kernels/plain/products.ts");
  const { vectorKernels } = await import("../src/kernels/plain/vectors.ts");
  core.cholesky([[1]]);
  const isCompiled = [productKernels().addProduct, vectorKernels().dot].map((kernel) =>
    /native code/.test(kernel),
  );
  return { core, isCompiled };
}

const compiled = await freshCore();
// As under a Content-Security-Policy without wasm-unsafe-eval.
const forbidden = vi.spyOn(WebAssembly, "Module").mockImplementation(function refuse() {
  throw new WebAssembly.CompileError("forbidden");
});
const plain = await freshCore();
forbidden.mockRestore();

test("the inlined binaries are what the sources compile to", async () => {
  expect(await readFile(binariesFile, "utf8")).toBe(await binariesSource());
});

test("WebAssembly is the default, and the plain loops serve where it is forbidden or absent", async () => {
  expect([compiled.isCompiled, plain.isCompiled]).toEqual([
    [true, true],
    [false, false],
  ]);
  vi.stubGlobal("WebAssembly", undefined);
  const { core, isCompiled } = await freshCore();
  expect([isCompiled, core.dotRows([[1, 2]], [[3, 4]])]).toEqual([[false, false], [[11]]]);
  vi.unstubAllGlobals();
});

test("the plain loops serve where WebAssembly gets no memory, as under ulimit -v", async () => {
  const { core } = await freshCore();
  const noMemory = vi.spyOn(WebAssembly, "Memory").mockImplementation(function refuse() {
    throw new RangeError("WebAssembly.Memory(): could not allocate memory");
  });
  // This one has a small heap already, and now needs a larger.
  const ones = range(500, () => [1, 1]);
  expect(core.dotRows(ones, ones)[499][0]).toBe(2);
  const fresh = await freshCore();
  expect([fresh.isCompiled, fresh.core.dotRows([[1, 2]], [[3, 4]])]).toEqual([[false, false], [[11]]]);
  noMemory.mockRestore();
});

const sizes = {
  ...shapes,
  features: fc.integer({ min: 1, max: 21 }),
  rows: fc.integer({ min: 1, max: 300 }),
};

function everything({ core }, shape) {
  const { x, y } = blobs(shape);
  const block = { values: Float64Array.from(x.flat()), rows: x.length, columns: shape.features };
  const [centre, ...axes] = randomMatrix(2 + (shape.seed % 9), shape.features, shape.seed);
  const weights = x.map((_, i) => 1 + (i % 3));
  const covariance = covarianceOf(randomMatrix(3 * shape.features, shape.features, shape.seed));
  const kept = core.keepRows(core.dataset({ x }));
  const { whitener } = core.cholesky(covariance);
  return [
    ...["class", "pooled"]
      .map((spread) => core.momentsOf({ x, y, weights }, spread))
      .flatMap(({ means, scatters }) => [means, scatters]),
    core.projector(centre, axes)(block).values,
    core.squaredDistances(axes)(block),
    core.mahalanobis([centre, axes[0]], [whitener, axes])(block),
    core.diagonalDistances({ means: axes, variances: axes.map((axis) => axis.map(Math.abs)) })(block),
    core.kernelOperation.scorer({ ...kept, bandwidths: centre.map(Math.abs), offsets: [0] })(block).scores,
    core.neighboursOperation.scorer({ ...kept, k: Math.min(3, x.length) })(block).tieBreaks,
    whitener,
    core.principalAxes(covariance).values,
  ];
}

test("the compiled and plain kernels agree on every size", () => {
  forAll(sizes, (shape) => expectNear(everything(compiled, shape), everything(plain, shape), 1e-10));
});

test("the compiled and plain kernels find the same eigenvectors of a large matrix", () => {
  const covariance = covarianceOf(randomMatrix(200, 61, 1));
  const [first, second] = [compiled, plain].map(({ core }) => Object.values(core.symmetricEigen(covariance)));
  expectNear(first, second);
});

test("a whitener without rows measures no distance", () => {
  const block = { values: Float64Array.of(3, 4), rows: 1, columns: 2 };
  expect([
    ...compiled.core.mahalanobis(
      [
        [0, 0],
        [1, 0],
      ],
      [[], [[1, 0]]],
    )(block),
  ]).toEqual([0, 4]);
});

test("products are right where they span several panels", () => {
  const { crossProduct, gramOf, multiply } = compiled.core;
  const [a, b] = [randomMatrix(1003, 3, 1), randomMatrix(3, 1006, 2)];
  const largestGap = (values, wanted) =>
    wanted.flat().reduce((most, entry, at) => Math.max(most, Math.abs(entry - values[at])), 0);
  const typed = b.map((row) => Float64Array.from(row));
  expect(largestGap(multiply(a, typed).flat(), times(a, b))).toBeLessThan(1e-13);
  expect(largestGap(crossProduct(typed, 1006), times(transposed(b), b))).toBeLessThan(1e-13);
  const factors = range(1006, (j) => j % 3);
  const scaled = b.map((row) => row.map((entry, j) => entry * factors[j]));
  expectNear(gramOf(typed, factors), times(scaled, transposed(scaled)));
});

test("products are right where they span several strips and tiles", () => {
  const [a, b] = [randomMatrix(131, 301, 1), randomMatrix(9, 301, 2)];
  expectNear(compiled.core.dotRows(a, b), times(a, transposed(b)));
  const x = randomMatrix(300, 256, 3);
  expectNear(compiled.core.totalCovariance(compiled.core.momentsOf({ x })), covarianceOf(x));
});
