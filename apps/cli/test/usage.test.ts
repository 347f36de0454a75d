import { expect, test } from "vitest";
import { attempt, expectRefusal, json, run } from "./helpers.ts";

// These also hold commander to the methods that WordedCommand replaces.
test.each([
  ["comapre example:iris", ['no command "comapre"', "Did you mean compare?"]],
  ["compare example:iris --sede 3", ["no option --sede", "Did you mean --seed?"]],
  ["compare example:iris --xyzzy=3", ["no option --xyzzy.", "fisherkit compare --help"]],
  ["predict model.json", ["<file> is missing"]],
  ["compare example:iris --cv", ["--cv <k|loo> needs a value"]],
  ["fit people.csv -m med", ["fit needs -o"]],
  ["compare example:iris --cv 5 --resubstitute", ["--cv cannot be used with --resubstitute"]],
  ["methods med micd", ['"micd" is one argument too many']],
])("%s is refused in our own words", (line, parts) => expectRefusal(line, ...parts));

test.each([
  ["fit people.csv -m med -m micd -o x.json", ["--method", "micd"]],
  ["compare people.csv --label sex --label height", ["--label", "height"]],
  ["compare people.csv --priors equal --priors f=0.5,m=0.5", ["--priors"]],
  ["compare people.csv --priors f=0.5,f=0.2,m=0.5", ["two priors"]],
  ["compare people.csv --test-labels men.txt", ["--test-labels", "--test"]],
  ["fit people.csv --no-label --labels men.txt -m kl-pca -o x.json", ["--labels", "--no-label"]],
  ["compare people.csv --table people", ["--table", "database"]],
  ["compare people.csv --cv loo --repeats 2", ["--repeats"]],
  ["compare people.csv --rename x=y", ["--rename", "x"]],
  ["compare people.csv --test-where height>=170", ["--test-where", "Year=2005"]],
])("%s is refused, since a part of it would be ignored", (line, parts) => expectRefusal(line, ...parts));

test("lists may be typed with full-width commas", () => {
  const typed = (comma, colon) =>
    json(
      `compare people.csv -m bayes --resubstitute --features weight${comma}height --rename f=女${comma}m=男 --priors 女=0.2${comma}男=0.8 --cost 女${colon}男=3`,
    );
  const wide = typed("，", "：");
  expect([wide.features, wide.classes]).toEqual([
    ["weight", "height"],
    ["女", "男"],
  ]);
  expect(wide).toEqual(typed(",", ":"));
});

test("a password is hidden also in a word that is cut short", () => {
  const url = `postgres://me:${"secret".repeat(20)}@localhost/db`;
  for (const line of [`compare people.csv --holdout ${url}`, `methods med ${url}`, url])
    expect(attempt(line).stderr).toMatch(/^(?!.*secret).*postgres:\/\/me:\*\*\*@/);
});

test("-o - is standard output", () => {
  expect(JSON.parse(run("fit people.csv -m med -o -")).classes).toEqual(["f", "m"]);
  expectRefusal("compare people.csv --report -", "--report needs a file");
});

test("help has examples, and methods lists what the plugins declare", () => {
  for (const command of [
    "compare",
    "fit",
    "predict",
    "transform",
    "explain",
    "summarize",
    "export",
    "methods",
    "web",
  ])
    expect(run(`${command} --help`)).toContain(`Examples:\n  fisherkit ${command}`);
  expect(run("methods")).toMatch(/Classifiers[\s\S]*micd[\s\S]*Projections[\s\S]*kl-swsb/);
  expect(run("methods knn")).toContain("k: a whole number from 1 (default 5)");
  expect(attempt("--version").status).toBe(0);
});
