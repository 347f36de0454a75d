// These work on the last commit.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hasBrowser, launch, serve, settled } from "@fisherkit/browser";
import { expect, onTestFinished, test } from "vitest";
import { project, root, run, scratch } from "./helpers.ts";

const clone = join(scratch, "clone");
run(scratch, "git", "clone", "--quiet", root, clone);
run(clone, "git", "checkout", "--quiet", "-B", "main");
const pnpm = (...words) => run(clone, "npx", "pnpm@10", ...words);

test("on a fresh clone, start installs, builds and compares; paths are relative to where it is typed", () => {
  expect(pnpm("start")).toMatch(/150 rows from example:iris[\s\S]*Fisher +fisher\+med/);
  mkdirSync(join(clone, "lab"));
  writeFileSync(join(clone, "lab/two.csv"), "size,label\n1.5,a\n2.5,a\n8.5,b\n9.5,b\n");
  expect(
    run(join(clone, "lab"), "npx", "pnpm@10", "start", "compare", "two.csv", "--resubstitute"),
  ).toContain("4 rows from two.csv");
});

test("changesets give every package its next version and a changelog", () => {
  writeFileSync(join(clone, ".changeset/trial.md"), '---\n"@fisherkit/med": minor\n---\n\nA trial.\n');
  const versionOf = (folder) => JSON.parse(readFileSync(join(clone, folder, "package.json"), "utf8")).version;
  const before = versionOf("apps/cli");
  pnpm("changeset", "version");
  const folders = ["apps/cli", ...readdirSync(join(clone, "packages")).map((name) => `packages/${name}`)];
  expect(versionOf("apps/cli")).not.toBe(before);
  expect(new Set(folders.map(versionOf)).size).toBe(1);
  expect(readFileSync(join(clone, "packages/med/CHANGELOG.md"), "utf8")).toContain("A trial.");
  run(clone, "git", "checkout", "--quiet", ".");
  run(clone, "git", "clean", "--quiet", "--force");
});

test("generated methods build, pass lint and their tests, and appear in both apps", async () => {
  pnpm("new-classifier", "city-block");
  pnpm("new-projection", "zScore");
  for (const taken of ["med", "class", "suggestion", "../x"])
    expect(() => pnpm("new-classifier", taken)).toThrow(/is taken|Give one name/);
  expect(existsSync(join(clone, "packages/class"))).toBe(false);
  pnpm("lint");
  pnpm(
    "turbo",
    "build",
    "typecheck",
    "test",
    "--filter=@fisherkit/city-block",
    "--filter=@fisherkit/z-score",
  );
  const printed = pnpm(
    "-s",
    "start",
    "compare",
    "example:iris",
    "-m",
    "city-block:power=2",
    "-m",
    "z-score+city-block",
    "--resubstitute",
    "--json",
  );
  // With power 2 it is MED, which gets 11 of these wrong.
  expect(JSON.parse(printed).results).toMatchObject([{ errors: 11 }, { tested: 150 }]);

  if (!hasBrowser()) return;
  const [browser, server] = await Promise.all([launch(), serve(join(clone, "apps/cli/dist/main.js"))]);
  onTestFinished(() => browser.close().then(server.stop));
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.getByLabel("Add a method").selectOption("city-block");
  await page.getByLabel("power").fill("3");
  await settled(page);
  expect(await page.locator('[data-spec="city-block:power=3"] .rate').textContent()).toMatch(/^\d+\.\d%$/);
});

test("npm installs a working fisherkit from the git repository", () => {
  const folder = project("from-git", `git+${pathToFileURL(root).href}`);
  const { results } = JSON.parse(
    run(
      folder,
      "npx",
      "--no",
      "fisherkit",
      "compare",
      "example:iris",
      "-m",
      "bayes",
      "--resubstitute",
      "--json",
    ),
  );
  expect(results[0].errors).toBe(3);
});
