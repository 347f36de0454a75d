import { blobs, expectNear, iris, range } from "@fisherkit/config/testing";
import { exampleSource, readDataset } from "@fisherkit/io";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { ASPECT, ellipseOf, spanOf } from "../src/index.ts";
import { picturesOf, reportHtml } from "../src/page/index.ts";
import { studied } from "./study.ts";

const people = (await readDataset([await exampleSource("height-weight")])).data;
const fewIris = { x: iris.x.filter((_, i) => i % 3 === 0), y: iris.y.filter((_, i) => i % 3 === 0) };

const SNAPSHOTS = [
  [
    "people",
    people,
    ["micd", "kl-pca:components=1", "kl-swsb", "fisher", "whitening"],
    /^(errors|boundaries|directions|curves|3-.*bars|4-.*axis|5-.*stages)$/,
  ],
  ["iris", fewIris, ["micd"], /^(scatter-matrix|boundaries-2|1-micd-(regions|confusion|curves))$/],
];

// The snapshots catch changes to the look, and can be opened. The tests below them check the geometry.
test.each(SNAPSHOTS)("the figures of %s match their snapshots", async (name, data, specs, wanted) => {
  const pictures = picturesOf(studied(data, specs).draw()).filter((picture) => wanted.test(picture.name));
  expect(pictures.length).toBeGreaterThan(4);
  for (const picture of pictures)
    await expect(picture.standalone()).toMatchFileSnapshot(`__snapshots__/${name}-${picture.name}.svg`);
});

// Crosses of rows about (0, 0) and (4, 2), the second twice as wide.
const cross = (x, y, reach) => [
  [x - reach, y],
  [x + reach, y],
  [x, y - reach],
  [x, y + reach],
];
const crosses = { x: [...cross(0, 0, 1), ...cross(4, 2, 2)], y: [..."aaaabbbb"] };

test("boundaries lie where the algebra puts them, and are drawn once", () => {
  const [straight, round] = studied(crosses, ["med", "micd"]).study.planes[0].boundaries;
  expect(straight.lines).toHaveLength(1);
  for (const [x, y] of straight.lines[0]) expectNear(2 * x + y, 5);
  // MICD's is where the distance to the wide class is twice that to the narrow one.
  expect(round.lines.flat().length).toBeGreaterThan(100);
  for (const [x, y] of round.lines.flat()) expectNear(Math.hypot(x - 4, y - 2) / Math.hypot(x, y), 2, 1e-3);
});

test("arrows are drawn at equal aspect, and the cut lies midway between the means", () => {
  const { directions, methods } = studied(crosses, ["fisher"]).study;
  expectNear(spanOf(directions.frame.x) / spanOf(directions.frame.y), ASPECT);
  expectNear(directions.arrows[0].direction, [2 / Math.sqrt(5), 1 / Math.sqrt(5)]);
  const { cuts, means, answers } = methods[0].axis;
  expectNear(cuts, [(means[0] + means[1]) / 2], 1e-6);
  expect(answers).toEqual([0, 1]);
});

test("an ellipse lies at a Mahalanobis distance of one", () => {
  // The inverse of the covariance is [[1, −1], [−1, 2]].
  for (const [x, y] of ellipseOf(
    [0, 0],
    [
      [2, 1],
      [1, 1],
    ],
  ))
    expectNear(x * x - 2 * x * y + 2 * y * y, 1);
});

test("captions say when a boundary is a slice and when rows are a sample", () => {
  const { caption } = picturesOf(studied(blobs({ rows: 3000 }), ["med"]).draw()).find(
    ({ name }) => name === "boundaries",
  );
  expect(caption).toMatch(/slice of the full model.*sample of 1,200 of the 3,000 rows/);
});

test.each([
  ["one feature", blobs({ features: 1 })],
  ["many classes", blobs({ classes: 40, rows: 200 })],
  ["a constant feature beside one other", { x: range(8, (i) => [i, 5]), y: [..."aaaabbbb"] }],
  ["no spread within classes", { x: range(6, (i) => [+(i < 3), +(i < 3), 2]), y: [..."aaabbb"] }],
  ["a large offset", { x: crosses.x.map(([x, y]) => [x + 1e9, y * 1e-9]), y: crosses.y }],
])("data with %s are drawn without a NaN", (_, data) => {
  const pictures = picturesOf(
    studied(data, ["med", "whitening", "kl-swsb", "fisher", "bayes:covariance=class", "knn"]).draw(),
  );
  expect(pictures.length).toBeGreaterThan(5);
  for (const { name, markup, caption } of pictures)
    expect(markup + caption, name).not.toMatch(/NaN|Infinity|undefined/);
});

test("labels and names made of HTML stay text, and the page needs no network", () => {
  const attack = '</text></svg><img src=x onerror="alert(1)">&\x1b';
  const data = { x: crosses.x, y: crosses.y.map((label) => label + attack), features: ["<b>", attack] };
  const { study, draw } = studied(data, ["micd", "fisher"]);
  const page = reportHtml(study, draw(), {
    name: attack,
    facts: [["Read", attack]],
    command: attack,
    mistakes: [],
  });
  const { document } = parseHTML(page);
  expect(document.querySelectorAll("img, script, link, [onerror], [src]")).toHaveLength(0);
  expect(document.querySelector("h1").textContent).toContain("<img src=x");
  expect([...document.querySelectorAll("svg text")].map((text) => text.textContent)).toContain("<b>");
  expect(page).not.toContain("\x1b");
  expect(
    page.match(/https?:\/\/[^"]*/g)?.filter((url) => !url.startsWith("http://www.w3.org/")) ?? [],
  ).toEqual([]);
});
