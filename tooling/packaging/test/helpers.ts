import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "fisherkit-packaging-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// A user's shell has none of the settings or programs that pnpm gave this test.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|vitest|node_path|node_env|init_cwd|force_color)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  NO_COLOR: "1",
  npm_config_yes: "true",
};

/** The program's standard output. It throws, with all the output, if the program fails. */
export const run = (cwd, program, ...words) => runWith({}, cwd, program, ...words);

export function runWith(changes, cwd, program, ...words) {
  const { status, stdout, stderr, error } = spawn.sync(program, words, {
    cwd,
    env: { ...env, ...changes },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0)
    throw new Error(`${program} ${words.join(" ")} failed:\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

/** The folder of the newest Node and npm, which .ci/run installs. Tests that need them are skipped without it. */
const newestFolder = process.env.FISHERKIT_NEWEST;
export const newest = newestFolder && { PATH: [newestFolder, env.PATH].join(delimiter) };

export function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  return folder;
}

/** An empty project with these packages installed by npm. */
export function project(name, ...packages) {
  const folder = emptyProject(name);
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  return folder;
}
