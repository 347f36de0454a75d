import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const here = fileURLToPath(new URL("..", import.meta.url));
const root = join(here, "../..");
const cli = join(root, "apps/cli/dist/main.js");
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
  ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/README.md`),
];
const textOf = (page) => readFileSync(join(root, page), "utf8");
const env = { PATH: process.env.PATH, NO_COLOR: "1" };
const squeezed = (text) => text.replace(/\s+/g, "");

const examples = pages.flatMap((page) =>
  [...textOf(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code], i) => [page, i + 1, code]),
);

test.each(examples)("%s: example %i prints what it says", (page, _, code) => {
  // A package's own example runs beside it, where a newly generated one can find itself too.
  const imported = [...code.matchAll(/from "@fisherkit\/(.*)"/g)].map(([, name]) => name);
  const cwd = imported.every((name) => page === `packages/${name}/README.md`)
    ? join(root, dirname(page))
    : here;
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    cwd,
    env,
    input: code,
    encoding: "utf8",
  });
  const promised = [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, output]) => output);
  expect(promised).not.toEqual([]);
  expect(squeezed(printed)).toBe(squeezed(promised.join("")));
});

test("the plugin tutorial works as written", () => {
  const cwd = mkdtempSync(join(tmpdir(), "fisherkit-tutorial-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(join(here, "node_modules"), join(cwd, "node_modules"));
  for (const [, name, code] of textOf("docs/plugins.md").matchAll(/^```\w+ title="(.*?)"\n(.*?)^```/gms))
    writeFileSync(join(cwd, name), code);
  const script = `set -e; fisherkit() { node "${cli}" "$@"; }; . ./try.sh`;
  const printed = execFileSync("sh", ["-c", script], { cwd, env, encoding: "utf8", stdio: "pipe" });
  expect(printed).toMatch(/pass \d\d\n.*fail 0/);
  expect(printed).toMatch(/Class medians\n.*\n +setosa +5\.0+ +3\.40* +1\.50* +0\.2/);
});

test.each(pages)("%s links only to what exists", (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = [
    ...textOf(page)
      .replace(/```.*?```/gs, "")
      .matchAll(/\]\(([^):]+)\)/g),
  ].filter(([, link]) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(root, target))) return true;
    return (
      anchor && ![...textOf(target).matchAll(/^#+ (.*)$/gm)].some(([, heading]) => slug(heading) === anchor)
    );
  });
  expect(broken.map(([, link]) => link)).toEqual([]);
});
