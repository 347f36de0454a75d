// The outside programs that run what is exported.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect } from "vitest";

export const folder = mkdtempSync(join(tmpdir(), "fisherkit-export-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function run(program, args, input) {
  const done = spawnSync(program, args, { cwd: folder, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  expect(done.status, done.error?.message ?? done.stderr.slice(-3000)).toBe(0);
  return done.stdout;
}

/** Skips a suite's tests with the reason. .ci/databases provides everything, so there they fail instead. */
export function requires(isPresent, reason) {
  beforeEach(({ skip }) => {
    if (isPresent) return;
    if (process.env.FISHERKIT_TEST_ALL) throw new Error(reason);
    skip(reason);
  });
}

export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

export const requiresProgram = (program) => requires(isInstalled(program), `${program} is not installed.`);
