import { readFileSync } from "node:fs";
import { expectNear, forAll, iris, refusal } from "@fisherkit/config/testing";
import { explain, isFisherkitError, loadModel, loadMoments, momentsOf, saveMoments } from "@fisherkit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bayes, builtIn, med, parseSpec } from "../src/index.ts";

// These files were saved by the release that brought in format 1. They are never written again.
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const models = fixture("models-format-1.json");
const moments = fixture("moments-format-1.json");

test.each(Object.keys(models))("a format 1 model of %s opens whole", (spec) => {
  const model = loadModel(models[spec], builtIn);
  expect(JSON.parse(JSON.stringify(model))).toEqual(models[spec]);
  // A typical setosa and a typical virginica.
  expect(
    model.predict([
      [5, 3.4, 1.5, 0.2],
      [6.9, 3.1, 5.9, 2.2],
    ]),
  ).toEqual(["setosa", "virginica"]);
});

test("format 1 moments open whole, and give the posterior of R's MASS", () => {
  expect(JSON.parse(JSON.stringify(saveMoments(loadMoments(moments))))).toEqual(moments);
  expectNear(
    bayes({ covariance: "class" }).fit(loadMoments(moments)).probabilities([iris.x[70]])[0][1],
    0.3359442,
    1e-7,
  );
});

test.each(["none", "diagonal", "pooled", "class"])("moments with %s scatter survive JSON", (spread) => {
  const direct = momentsOf(iris, spread);
  expect(loadMoments(JSON.parse(JSON.stringify(saveMoments(direct))))).toEqual(direct);
});

const saved = parseSpec("fisher+med").fit(iris).toJSON();
const withStep = (changes) => ({ ...saved, steps: saved.steps.with(1, { ...saved.steps[1], ...changes }) });

test.each([
  ["another format", { ...saved, format: 2 }, refusal("BAD_MODEL", "format is 2")],
  ["another version of a step", withStep({ version: 9 }), refusal("BAD_MODEL", "version 9 of med")],
  ["an absent plugin", withStep({ id: "node:fs" }), refusal("UNKNOWN_METHOD", "node:fs")],
  [
    "a wrong shape",
    withStep({ parameters: { means: [[1], [2], [3]] } }),
    refusal("BAD_MODEL", "means", "classes × features"),
  ],
  [
    "a null for a number",
    withStep({
      parameters: {
        means: [
          [1, null],
          [2, 2],
          [3, 3],
        ],
      },
    }),
    refusal("BAD_MODEL", "means"),
  ],
  ["something else", { steps: 7 }, refusal("BAD_MODEL", "not a saved")],
])("a model with %s is refused", (_, json, error) => {
  expect(() => loadModel(json, builtIn)).toThrow(error);
});

test("one plugin does not load another's model", () => {
  expect(() => med.load(saved)).toThrow(refusal("UNKNOWN_METHOD", "fisher"));
});

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, 0, -1, 1e308, -1e308, 1e-320, [], [[]], "__proto__"),
);
const damage = { path: fc.array(fc.nat(), { minLength: 1, maxLength: 7 }), value: junk };

function damaged(json, { path: [choice, ...path], value }) {
  const keys = typeof json === "object" && json !== null && choice !== undefined ? Object.keys(json) : [];
  if (keys.length === 0) return value;
  const key = keys[choice % keys.length];
  const entry = damaged(json[key], { path, value });
  return Array.isArray(json)
    ? json.toSpliced(key, 1, ...(entry === undefined ? [] : [entry]))
    : { ...json, [key]: entry };
}

function expectResultOrCodedError(work) {
  try {
    expect(work().flat().every(Number.isFinite)).toBe(true);
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
  }
}

test("a damaged model gives a result or a coded error", () => {
  forAll(
    { json: fc.constantFrom(...Object.values(models)), inStep: fc.boolean(), ...damage },
    ({ json, inStep, ...how }) => {
      const broken = inStep
        ? { ...json, steps: damaged(json.steps, { ...how, path: [how.path[0], 3, ...how.path.slice(1)] }) }
        : damaged(json, how);
      expectResultOrCodedError(() => {
        const model = loadModel(broken, builtIn);
        const x = [model.features.map(() => 3)];
        explain(model);
        return model.kind === "classifier"
          ? [...model.scores(x), ...(model.probabilities?.(x) ?? []), model.typicality?.(x) ?? []]
          : model.transform(x);
      });
    },
    4000,
  );
});

test("damaged moments give a result or a coded error", () => {
  forAll(
    { spec: fc.constantFrom("micd", "fisher+med", "kl-swsb+med", "whitening+bayes"), ...damage },
    ({ spec, ...how }) => {
      expectResultOrCodedError(() =>
        parseSpec(spec)
          .fit(loadMoments(damaged(moments, how)))
          .scores([iris.x[0]]),
      );
    },
    1500,
  );
});
