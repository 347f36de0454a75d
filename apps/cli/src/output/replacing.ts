// If an output's name is forgotten, as in `--report a1.csv a2.csv`, the first data file takes its place.
import { fail, isFisherkitError } from "@fisherkit/core";
import { message, setting } from "@fisherkit/core/messages";
import { type ByteSource, firstBytes, openTable } from "@fisherkit/io";
import { type SavedKind, savedKind } from "@fisherkit/study";
import { fileSource } from "../input/files.ts";
import { checkOutput, STANDARD_OUTPUT } from "./files.ts";

type OutputKind = SavedKind | "page" | "answers";

const OUTPUTS: Record<OutputKind, { flag: string; name: RegExp; start?: RegExp }> = {
  model: { flag: "output", name: /\.json$/i },
  moments: { flag: "output", name: /\.json$/i },
  page: { flag: "report", name: /\.html?$/i, start: /^\s*<!doctype html/i },
  answers: { flag: "answers", name: /\.csv$/i, start: /^file,line,/ },
};

async function isOfKind(source: ByteSource, kind: OutputKind): Promise<boolean> {
  const { start } = OUTPUTS[kind];
  return start
    ? start.test(new TextDecoder().decode(await firstBytes(source, 100)))
    : (await savedKind(source)) === kind;
}

async function holdsData(source: ByteSource): Promise<boolean> {
  try {
    return (await savedKind(source)) !== undefined || (await openTable(source, {})).sample.length > 1;
  } catch (error) {
    if (isFisherkitError(error)) return false;
    throw error;
  }
}

/** Refuses to replace a file that is not of this kind, unless it is named like one and holds no data. */
export async function checkReplaceable(path: string, kind: OutputKind): Promise<void> {
  const { flag, name } = OUTPUTS[kind];
  if (path === STANDARD_OUTPUT) {
    if (flag === "output") return;
    fail(
      "BAD_OPTION",
      message("cli.needs-a-file", "{flag} needs a file, since the table goes to standard output.", {
        flag: setting(flag),
      }),
    );
  }
  const stats = checkOutput(path);
  if (!stats?.isFile() || stats.size === 0) return;
  const source = fileSource(path, stats);
  if ((await isOfKind(source, kind)) || (name.test(path) && !(await holdsData(source)))) return;
  fail(
    "BAD_FILE",
    message(
      "cli.output-is-other-kind",
      "{path} is another kind of file, so it is not replaced. Give {flag} a name of its own, or delete that file first.",
      { path, flag: setting(flag) },
    ),
  );
}
