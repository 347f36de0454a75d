import { expectNear, refusal } from "@fisherkit/config/testing";
import { saveMoments } from "@fisherkit/core";
import { expect, test } from "vitest";
import {
  alignedModel,
  compareSaved,
  explainMethod,
  fitMethod,
  needsToFit,
  openData,
  readModel,
  TO_SUMMARIZE,
} from "../src/index.ts";
import { savedReportOf } from "../src/report.ts";
import { file, fitted, open, PEOPLE } from "./helpers.ts";

/** Its columns are in another order, and the third row is a woman among the men. */
const REORDERED = "sex,weight,height\nf,51,161\nm,69,179\nf,71,181\nm,72,183\n";

const tested = (models, text, options = {}) =>
  compareSaved(
    models.map((model, m) => ({ name: `${m}.json`, model })),
    { sources: [file(text)], options },
  );

const errorsOf = ({ comparison }) => comparison.results.map(({ errors }) => errors);

test("saved models with different features are tested on the same rows, matched by name", async () => {
  const using = (...features) => fitted("med", PEOPLE, { options: { features } });
  const compared = await tested(
    [await using("weight"), await using("height", "weight")],
    `${REORDERED}m,70,\n`,
  );
  expect(errorsOf(compared)).toEqual([1, 1]);
  expect(compared.comparison.results.map((result) => result.tested)).toEqual([4, 4]);
  expect(compared.locate(compared.comparison.results[1].mistakes[0].row)).toEqual({
    file: "data.csv",
    line: 4,
  });
  expect((await savedReportOf(compared)).methods[1].regions.boundaries).toHaveLength(1);
});

test("other class names are refused, not counted as errors, until they are renamed", async () => {
  const models = [await fitted("med")];
  const text = REORDERED.replaceAll("\nf", "\nwoman").replaceAll("\nm", "\nman");
  await expect(tested(models, text)).rejects.toEqual(refusal("BAD_LABELS", "man, woman", "rename"));
  const rename = Object.entries({ woman: "f", man: "m" });
  expect(errorsOf(await tested(models, text, { rename }))).toEqual([1]);
});

test("models that read a text column differently cannot share a reading", async () => {
  const withSites = (other) =>
    fitted("med", `site,kind\nnorth,a\nnorth,a\n${other},b\n${other},b\n`, {
      options: { label: "kind", features: ["site"] },
    });
  await expect(
    tested([await withSites("south"), await withSites("west")], "site,kind\nnorth,a\n"),
  ).rejects.toEqual(refusal("BAD_MODEL", "0.json", "1.json", "site"));
});

test("a saved model can take rows in the order of other data", async () => {
  const model = await fitted("med", "u,v,kind\n0.5,10,a\n1.5,10,a\n10.5,0,b\n11.5,0,b\n");
  const swapped = await open("v,w,u,kind\n1.5,2,3,a\n4.5,5,7,a\n7.5,8,9,b\n1.5,1,1,b\n");
  expect(alignedModel(model, swapped).predict([[10, 99, 1]])).toEqual(["a"]);
  const other = await open(PEOPLE);
  expect(() => alignedModel(model, other)).toThrow(/u, v/);
});

test("a damaged model file is refused by its name", async () => {
  const text = JSON.stringify(await fitted("med"));
  expect((await readModel(file(text))).classes).toEqual(["f", "m"]);
  await expect(readModel(file(text.slice(0, 99), "cut.json"))).rejects.toEqual(
    refusal("BAD_MODEL", "cut.json"),
  );
  await expect(readModel(file(text, "m.json"), [])).rejects.toEqual(
    refusal("UNKNOWN_METHOD", "m.json", "plugin"),
  );
});

test("saved moments and more tables give the model of all their rows, but not one that needs rows", async () => {
  const [header, ...lines] = PEOPLE.trim().split("\n");
  const [may, june] = [lines.slice(0, 3), lines.slice(3)].map((part) => [header, ...part].join("\n"));
  const saved = saveMoments(
    await (await open(may, { options: { label: "sex" } }, TO_SUMMARIZE)).moments("class"),
  );
  const sources = [file(JSON.stringify(saved), "may.json"), file(june)];
  const request = { spec: "med" };
  const { model } = await fitMethod(await openData({ sources }, needsToFit(request)), request);
  expectNear(model.parameters.means, [
    [160, 50],
    [180, 70],
  ]);
  await expect(openData({ sources }, needsToFit({ spec: "knn" }))).rejects.toThrow(/may.json holds only/);
});

test("a fit says which of several values it chose", async () => {
  // Neither value makes a mistake, and more neighbours are the simpler model.
  const { explanation, tuning } = await explainMethod(await open(PEOPLE), { spec: "knn:k=1/3" });
  expect(explanation.steps[0]).toMatchObject({ options: { k: 3 }, notes: [expect.stringContaining("k=3")] });
  expect(tuning.candidates.map(({ chosen }) => chosen)).toEqual([0, 1]);
});
