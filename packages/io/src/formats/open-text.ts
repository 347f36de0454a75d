import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import type { ByteSource, FileOptions } from "../source.ts";
import { isComment, type Table } from "../table.ts";
import { decode } from "../text/decode.ts";
import { piecesOf, withPlainLineEnds } from "../text/pieces.ts";
import type { Hints, TextFile } from "./text-file.ts";

const HEAD_LENGTH = 2 ** 18;

/** After its label, a row of LIBSVM has only entries such as 3:0.5. */
function isLibsvmRow(line: string): boolean {
  const [first, ...others] = line.split("#")[0].trim().split(/\s+/, 10);
  const entries = first.includes(":") ? [first, ...others] : others;
  return entries.length > 0 && entries.every((word) => /^(\d+|qid):[^:,;|]+$/.test(word));
}

/** A row of zeros is its label alone, which tells nothing. */
function isLibsvm(lines: readonly string[]): boolean {
  const telling = lines.filter((line) => !/^[^\s:,;|]+(\s*#.*)?$/.test(line)).slice(0, 20);
  return telling.filter(isLibsvmRow).length * 2 > telling.length;
}

async function openByContent(
  file: TextFile,
  chunks: () => AsyncIterable<string>,
  options: FileOptions,
  hints: Hints,
): Promise<Table> {
  const lines = file.head
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !isComment({ cells: [line] }));
  if (/^@(relation|attribute)\b/i.test(lines[0] ?? "")) return (await import("./arff.ts")).openArff(file);
  if (/^(\{\s*["}]|\[\s*([[{\]"\d-]|null))/.test(lines.slice(0, 2).join("")))
    return (await import("./json.ts")).openJson(file, chunks, { ...options, ...hints });
  if (/^<(\?xml|!doctype|html|table)/i.test(lines[0] ?? "")) {
    fail(
      "BAD_FILE",
      message("io.web-page", "{file} is a web page or XML, not a table. Save it as CSV or .xlsx.", {
        file: file.name,
      }),
    );
  }
  if (isLibsvm(lines)) return (await import("./libsvm.ts")).openLibsvm(file, hints.expected);
  return (await import("./delimited.ts")).openDelimited(file, options, hints);
}

export async function openText(source: ByteSource, options: FileOptions, hints: Hints): Promise<Table> {
  const { name, size = 0 } = source;
  const chunks = (): AsyncIterable<string> => withPlainLineEnds(decode(source, options.encoding));
  let head = "";
  for await (const chunk of chunks()) {
    head = (head + chunk).slice(0, HEAD_LENGTH);
    if (head.length === HEAD_LENGTH) break;
  }
  const pieces: TextFile["pieces"] = (mostRows, cutting) =>
    piecesOf(chunks(), { name, mostRows, ...cutting });
  const table = await openByContent({ name, head, pieces }, chunks, options, hints);
  const likelyRows = table.isWhole
    ? table.sample.length
    : Math.ceil((1.15 * size * head.split("\n").length) / head.length);
  return { ...table, likelyRows };
}
