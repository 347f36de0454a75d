import { refusal } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { addPlugin, builtIn, classifierOf, defaultSpecs, formatSpec, med, parseSpec } from "../src/index.ts";

test.each([
  "med",
  "kl-pca:components=1,standardize=true+knn:k=3",
  "fisher+threshold:at=-1e21",
  "bayes:covariance=class,priors=a%2Cb:0.25/%2B1%3A:0.75,shrinkage=0.1",
])("%s reads and writes back", (spec) => {
  expect(formatSpec(parseSpec(spec).steps)).toBe(spec);
});

test("spaces, a plus in a number and a bare boolean are understood", () => {
  expect(formatSpec(parseSpec(" kl-pca: standardize + threshold:at=+1e+3 ").steps)).toBe(
    "kl-pca:standardize=true+threshold:at=1000",
  );
});

test.each([
  ["fischer", refusal("UNKNOWN_METHOD", "Did you mean fisher?")],
  ["QDA", refusal("UNKNOWN_METHOD", "bayes:covariance=class")],
  ["kl-pca:component=1", refusal("BAD_OPTION", "Did you mean components?")],
  ["knn:k=three", refusal("BAD_OPTION", "whole number", "three")],
  ["knn:k=1,k=2", refusal("BAD_OPTION", "once")],
  ["knn:__proto__=1", refusal("BAD_OPTION", "no option")],
  ["med+", refusal("BAD_PIPELINE", "empty step")],
  ["med+fisher", refusal("BAD_PIPELINE", "last step")],
])("%s is refused", (spec, error) => {
  expect(() => parseSpec(spec)).toThrow(error);
});

test("a projection gets +med where a classifier is needed", () => {
  expect(classifierOf("fisher")).toMatchObject({ spec: "fisher+med", title: "Fisher" });
});

test("shared priors go to every step that takes them and has none of its own", () => {
  const priorsOf = (spec) => {
    const { learner, tookPriors } = classifierOf(spec, { priors: { a: 0.5, b: 0.5 } });
    return [tookPriors, ...learner.steps.map(({ options }) => options.priors)];
  };
  expect(priorsOf("fisher+bayes:priors=equal")).toEqual([true, { a: 0.5, b: 0.5 }, "equal"]);
  expect(priorsOf("med")).toEqual([false, undefined]);
});

test("the default PCA keeps K − 1 axes, and never more than the features", () => {
  expect(defaultSpecs({ classes: [1, 2, 3], features: [..."abcd"] })).toContain("kl-pca:components=2+med");
  expect(defaultSpecs({ classes: [1, 2, 3], features: ["a"] })).toContain("kl-pca:components=1+med");
});

test("a malformed plugin and a taken id are refused by name", () => {
  expect(() => addPlugin(builtIn, { id: "x" }, "mine.js")).toThrow(
    refusal("BAD_PLUGIN", "mine.js", "defineClassifier"),
  );
  expect(() => addPlugin(builtIn, med, "mine.js")).toThrow(refusal("BAD_PLUGIN", "mine.js", '"med"'));
});
