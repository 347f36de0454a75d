import { blobs, expectNear, meanOf, rowsOfClass } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { expectRefusal, read, run, write } from "./helpers.ts";

// About 6 MB, which is many pieces.
const data = blobs({ rows: 70_000, features: 4 });
const text = `a,b,c,d,label\n${data.x.map((row, i) => `${row},${data.y[i]}\n`).join("")}`;
write("large.csv", text);

test("the model is the same to the last bit for any number of threads, and from a pipe", () => {
  const fitted = (words, options) => {
    run(`fit ${words} -m micd -o model.json`, options);
    return read("model.json");
  };
  const single = fitted("large.csv --threads 1");
  expect([fitted("large.csv --threads 3"), fitted("-", { input: text })]).toEqual([single, single]);
  expectNear(
    JSON.parse(single).steps[0].parameters.means,
    [0, 1, 2].map((label) => meanOf(rowsOfClass(data, label))),
  );
});

test("threads report the first fault in the file", () => {
  const lines = text.split("\n");
  write("faulty.csv", lines.with(40_000, "1,2,first,4,0").with(44_000, "1,2,3").join("\n"));
  expectRefusal("fit faulty.csv -m med -o x.json --threads 3", "line 40001", "first");
});

test("a pipe that is too long to keep in memory can still be read twice", () => {
  const input = text + text.slice(text.indexOf("\n") + 1).repeat(3);
  const lines = run("transform - -m kl-pca:components=1", { input }).trimEnd().split("\n");
  expect(lines).toHaveLength(1 + 4 * 70_000);
  expect(lines.slice(-70_000).join()).toBe(lines.slice(1, 70_001).join());
});
