import { once } from "node:events";
import { accessSync, constants, mkdirSync, realpathSync, rmSync, type Stats, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fail } from "@fisherkit/core";
import { printable } from "@fisherkit/report";
import { explainFileError, isInput } from "../input/files.ts";
import { jsonText } from "./json.ts";
import { clearProgress } from "./progress.ts";

type Content = AsyncIterable<string> | readonly string[];

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

/** Refuses a path that cannot or must not be written. Call it once the inputs are open, before long work. */
export function checkOutput(path: string): Stats | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) fail("BAD_FILE", `Cannot write ${path}: it is a folder.`);
    if (stats && isInput(stats))
      fail("BAD_FILE", `Will not write ${path}: it is also an input. Choose another name.`);
    accessSync(stats ? path : dirname(path), constants.W_OK);
    return stats;
  } catch (error) {
    return explainFileError(error, `Cannot write ${path}`);
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    explainFileError(error, `Cannot make the folder ${path}`);
  }
}

async function writeTo(path: string, flags: string, content: Content, mode?: number): Promise<void> {
  const file = await open(path, flags, mode);
  try {
    if (mode !== undefined) await file.chmod(mode);
    for await (const text of content) await file.writeFile(text);
    if (flags === "wx") await file.sync();
  } finally {
    await file.close();
  }
}

/** Writes beside the file and then renames, so that a failure or an interruption leaves the old one whole. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  const stats = checkOutput(path);
  // A device or a pipe cannot be replaced.
  if (stats && !stats.isFile())
    return writeTo(path, "w", content).catch((error) => explainFileError(error, `Cannot write ${path}`));
  const target = stats ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}-${Date.now()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const stop = (signal: keyof typeof SIGNALS): void => {
    discard();
    process.exit(128 + SIGNALS[signal]);
  };
  for (const signal of Object.keys(SIGNALS)) process.on(signal, stop);
  try {
    await writeTo(draft, "wx", content, stats && stats.mode & 0o777);
    await rename(draft, target);
  } catch (error) {
    discard();
    explainFileError(error, `Cannot write ${path}`);
  } finally {
    for (const signal of Object.keys(SIGNALS)) process.off(signal, stop);
  }
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeWhole(path, [jsonText(value), "\n"]);
}

/** To a file, or else to standard output, where control characters are not let through. */
export async function writeCsv(path: string | undefined, content: AsyncIterable<string>): Promise<void> {
  if (path !== undefined && path !== "-") return writeWhole(path, content);
  for await (const text of content) {
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(text.replace(/[^\n\t -~]+/g, printable))) await once(process.stdout, "drain");
  }
}
