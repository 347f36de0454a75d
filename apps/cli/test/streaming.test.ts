import { blobs, expectNear, meanOf, rowsOfClass } from "@fisherkit/config/testing";
import { expect, test } from "vitest";
import { expectRefusal, json, read, run, write } from "./helpers.ts";

// About 6 MB, which is past the size that compare holds in memory.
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

test.each(["--cv 3", "--holdout 0.25", "--test large.csv"])(
  "a streamed comparison with %s equals one that holds the rows",
  (way) => {
    const line = `compare large.csv -m med -m fisher+bayes ${way}`;
    const essentials = ({ results }) =>
      results.slice(0, 2).map(({ confusion, misclassified }) => JSON.stringify({ confusion, misclassified }));
    // A method on rows makes the command hold them. This one refuses four features at once.
    expect(essentials(json(line))).toEqual(essentials(json(`${line} -m threshold`)));
  },
);

test("a pipe that is too long to keep in memory can still be read twice", () => {
  const input = text + text.slice(text.indexOf("\n") + 1).repeat(3);
  const [whole] = json("compare - -m med --resubstitute", { input }).results;
  const [part] = json("compare large.csv -m med --resubstitute").results;
  expect(whole.confusion).toEqual(part.confusion.map((row) => row.map((count) => 4 * count)));
});

test("a report on streamed data draws a sample, and says so", () => {
  run("compare large.csv -m fisher --holdout 0.1 --report large.html");
  expect(read("large.html")).toContain("of the 70,000 rows is drawn");
});
