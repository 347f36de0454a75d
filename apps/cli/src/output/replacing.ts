// If an output's name is forgotten, as in `--report a1.csv a2.csv`, the first data file takes its place.
import { isDeepStrictEqual } from "node:util";
import { fail, isFisherkitError } from "@fisherkit/core";
import { message, setting } from "@fisherkit/core/messages";
import { type ByteSource, firstBytes, openTable, type Source, type Table } from "@fisherkit/io";
import { type Files, type SavedKind, savedKind } from "@fisherkit/study";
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

async function tableIn(source: Source, encoding?: string): Promise<Table | undefined> {
  try {
    return await openTable(source, { encoding });
  } catch (error) {
    if (isFisherkitError(error)) return undefined;
    throw error;
  }
}

async function holdsData(source: ByteSource): Promise<boolean> {
  return (await savedKind(source)) !== undefined || ((await tableIn(source))?.sample.length ?? 0) > 1;
}

/** The file that writing to `path` would replace, if it holds anything. */
function replacedFile(path: string): ByteSource | undefined {
  const stats = checkOutput(path);
  return stats?.isFile() && stats.size > 0 ? fileSource(path, stats) : undefined;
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
  const source = replacedFile(path);
  if (!source || (await isOfKind(source, kind)) || (name.test(path) && !(await holdsData(source)))) return;
  fail(
    "BAD_FILE",
    message(
      "cli.output-is-other-kind",
      "{path} is another kind of file, so it is not replaced. Give {flag} a name of its own, or delete that file first.",
      { path, flag: setting(flag) },
    ),
  );
}

const columnsOf = ({ names, width }: Table): string[] | number => names?.toSorted() ?? width;

/** Refuses to replace a table that has the columns of the input, unless the output has them too. */
export async function checkUnlikeInput(
  path: string | undefined,
  { sources, options }: Files,
  headings: readonly string[],
): Promise<void> {
  const source = path !== undefined && path !== STANDARD_OUTPUT && replacedFile(path);
  if (!source) return;
  const [replaced, input] = await Promise.all(
    [source, sources[0]].map((file) => tableIn(file, options?.encoding)),
  );
  if (!replaced || !input || isDeepStrictEqual(replaced.names, headings)) return;
  if (!isDeepStrictEqual(columnsOf(replaced), columnsOf(input))) return;
  fail(
    "BAD_FILE",
    message(
      "cli.output-is-like-input",
      "{path} has the columns of {input}, so it is taken for data and not replaced. Give {flag} a name of its own, or delete that file first.",
      { path, input: input.name, flag: setting("output") },
    ),
  );
}
