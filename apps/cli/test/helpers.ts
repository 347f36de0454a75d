import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
export const isWindows = process.platform === "win32";

// The commands that tests start inherit it, and so answer in English on any computer.
process.env.LC_ALL = "C";

export const folder = mkdtempSync(join(tmpdir(), "fisherkit-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const write = (name, content) => writeFileSync(join(folder, name), content);
export const read = (name) => readFileSync(join(folder, name), "utf8");

/** Runs a command line whose words hold no spaces. */
export function attempt(line, { input, env } = {}) {
  const { FORCE_COLOR: _forced, NO_COLOR: _off, ...plain } = process.env;
  return spawnSync(process.execPath, [main, ...line.split(" ")], {
    cwd: folder,
    input,
    env: { ...plain, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

export function run(line, options) {
  const done = attempt(line, options);
  expect(done.status, done.stderr).toBe(0);
  return done.stdout;
}

export const json = (line, options) => JSON.parse(run(`${line} --json`, options));

export const cellsOf = (csv) =>
  csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));

/** Status 2, one line that has every one of `parts`, and no result. */
export function expectRefusal(line, ...parts) {
  const { status, stdout, stderr } = attempt(line);
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
  for (const part of parts) expect(stderr).toContain(part);
}

// Crosses of rows about (160, 50) and (180, 70), and a woman among the men.
write("women.txt", "158\t50\n162\t50\n160\t48\n160\t52\n179\t69\n");
write("men.txt", "178\t70\n182\t70\n180\t68\n180\t72\n");
write(
  "people.csv",
  "height,weight,sex\n158,50,f\n162,50,f\n160,48,f\n160,52,f\n178,70,m\n182,70,m\n180,68,m\n180,72,m\n",
);
