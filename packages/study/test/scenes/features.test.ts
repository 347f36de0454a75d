import { expectNear, randomMatrix, range } from "@fisherkit/config/testing";
import { compare } from "@fisherkit/evaluate";
import { classifierOf } from "@fisherkit/methods";
import { expect, test } from "vitest";
import {
  dataScene,
  featureScenes,
  mistakeGroups,
  mistakenPictures,
  reportScenes,
} from "../../src/scenes/index.ts";
import { fitted } from "./helpers.ts";

const kindOf = (features) => {
  const { subject } = fitted({ x: randomMatrix(6, features.length, 1), y: [..."aaabbb"], features }, "med");
  const { kind, positions, unit } = dataScene(subject);
  return kind === "sequence" ? [positions[1], unit] : kind;
};

test.each([
  [(i) => `${400 + 2 * i}`, [402, ""]],
  [(i) => `${4000 - 2.5 * i} cm-1`, [3997.5, "cm-1"]],
  [(i) => `X${400 + 2 * i}`, [402, ""]],
  [(i) => `${i},5`, [1.5, ""]],
  [(i) => `${i - 5}`, [-4, ""]],
  [(i) => `x${i + 1}`, "matrix"],
  [(i) => `${(i * 7) % 10}`, "matrix"],
  [(i) => (i < 9 ? `${i}` : "age"), "matrix"],
])("headings of kind %# are a sequence only where they are places along one scale", (heading, expected) => {
  expect(kindOf(range(10, heading))).toEqual(expected);
});

// 100 pictures of 12 × 10 pixels.
const noise = randomMatrix(100, 120, 2);
const pictures = {
  x: noise.map((row, i) => row.map((value, j) => 100 + 10 * value + (j < 60 ? 3 * (i % 2) : 0))),
  y: range(100, (i) => "ab"[i % 2]),
};
const schema = { picture: { width: 12, height: 10 } };
const distance = (a, b) => Math.hypot(...Array.from(a.grey, (value, j) => value - b.grey[j]));

test("a picture is rebuilt from 5, 20 and 80 axes, also where the model keeps fewer", () => {
  const { subject, model } = fitted(pictures, "kl-pca:components=10+knn", { schema });
  const [axes, rebuilt] = featureScenes(subject, model);
  expect(axes.groups.flat().map(({ labels }) => labels[0])).toEqual([
    "mean",
    ...range(10, (i) => `axis${i + 1}`),
  ]);
  const tiles = rebuilt.groups.flat();
  expect(tiles.map(({ labels }) => labels[0])).toEqual(["5 axes", "20 axes", "80 axes", "original"]);
  const errors = tiles.map((tile) => distance(tile, tiles[3]));
  expect(errors).toEqual(errors.toSorted((a, b) => b - a));
  expect(errors[2]).toBeLessThan(errors[0] / 3);
});

test("with all its axes a picture is rebuilt exactly", () => {
  const few = { x: pictures.x.slice(0, 16), y: pictures.y.slice(0, 16) };
  const { subject, model } = fitted(few, "kl-pca:components=3", { schema });
  const tiles = featureScenes(subject, model)[1].groups.flat();
  expect(tiles[1].labels).toEqual(["15 axes"]);
  expectNear(distance(tiles[1], tiles[2]), 0);
});

test("a misclassified picture stands beside the mean of the class that it was given", () => {
  const { subject, data } = fitted(pictures, "med", { schema });
  const mistakes = [{ row: 3, truth: 1, predicted: 0 }];
  const locate = (row) => ({ file: `faces/b/${row}.png` });
  const [[picture, given]] = mistakenPictures(subject, { mistakes }, data, {
    classes: data.classes,
    locate,
  }).groups;
  expect([picture.labels, given.labels]).toEqual([["is b", "b/3.png"], ["given a"]]);
  const [black, white] = [Math.min(...pictures.x.flat()), Math.max(...pictures.x.flat())];
  expect([...picture.grey]).toEqual(
    pictures.x[3].map((value) => Math.round((255 * (value - black)) / (white - black))),
  );
  expect(given.grey).toEqual(dataScene(subject).groups[0][0].grey);
});

test("every mistake is listed with its line, also past the limit of a result's own list", () => {
  const x = range(24_000, (i) => [Math.floor(i / 2) % 2]);
  const data = { x, y: range(24_000, (i) => i % 2) };
  const [result] = compare(
    data,
    [classifierOf("med").learner],
    { kind: "resubstitute" },
    { answers: true },
  ).results;
  const [group, ...others] = mistakeGroups(result, (row) => ({ file: "a.csv", line: row + 2 }));
  // The means are equal, so the first class is always the answer.
  expect(others).toEqual([]);
  expect(group.rows.map(({ line }) => line)).toEqual(range(12_000, (i) => 2 * i + 3));
});

test("a report's scenes need no features × features matrix", () => {
  // A covariance of so many features would be refused.
  const wide = { x: randomMatrix(12, 5000, 3), y: range(12, (i) => i % 2) };
  const specs = ["med", "whitening", "kl-pca:components=2", "fisher", "bayes:covariance=class", "knn:k=1"];
  const { subject, data } = fitted(wide, "med");
  const learners = specs.map((spec) => classifierOf(spec).learner);
  const entries = specs.map((spec, m) => ({ title: spec, spec, model: learners[m].fit(data) }));
  const { planes, methods } = reportScenes({
    subject,
    entries,
    comparison: compare(data, learners, { kind: "resubstitute" }),
  });
  expect(planes).toHaveLength(2);
  for (const { regions } of methods) expect(regions.boundaries[0].lines.length).toBeGreaterThan(0);
  expect(methods[1].stages.panels).toHaveLength(3);
  expect(methods[3].axis.cuts).toHaveLength(1);
});

test("a large picture is averaged down to the size at which it is drawn", () => {
  const row = (grey) => range(322 * 3, (at) => (at % 322 < 4 ? grey : 0));
  const { subject } = fitted({ x: [row(255), row(0)], y: ["a", "b"] }, "med", {
    schema: { picture: { width: 322, height: 3 } },
  });
  const { width, height, groups } = dataScene(subject);
  expect([width, height, ...groups[0][0].grey.slice(0, 3)]).toEqual([108, 1, 255, 85, 0]);
});
