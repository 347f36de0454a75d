import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { isRecord } from "@fisherkit/core/toolkit";
import { cellOf, tidyText } from "../cells.ts";
import { checkCells, checkColumns } from "../limits.ts";
import {
  linesOf,
  plainLayout,
  type Row,
  refuseLine,
  type Table,
  type TextPiece,
  tableOfRows,
} from "../table.ts";
import { tableInGrid } from "./grid.ts";
import { parseJson, primaryKeyOf, recordsOf } from "./json-records.ts";
import { findLayout, type LayoutOptions } from "./layout.ts";
import { sampleRows } from "./table-rows.ts";
import { sampleOf, type TextFile } from "./text-file.ts";

const MAX_DOCUMENT = 256 * 2 ** 20;

/** Nested objects and lists become columns named like `size.width` and `x.1`. */
function fieldsOf(record: object, prefix = "", depth = 0): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    const name = prefix + (Array.isArray(record) ? Number(key) + 1 : key);
    return typeof value === "object" && value && depth < 3
      ? fieldsOf(value, `${name}.`, depth + 1)
      : [[name, value]];
  });
}

/** `keys` is absent where the records are lists. */
function rowOf(record: unknown, keys: readonly string[] | undefined, line: number, name: string): Row {
  if (!(keys ? isRecord(record) : Array.isArray(record)))
    refuseLine(
      name,
      line,
      message("io.json-other-record", "this record is not of the same kind as the first."),
    );
  if (!keys) return { line, cells: (record as unknown[]).map(cellOf) };
  const fields = new Map(fieldsOf(record as object));
  return { line, cells: keys.map((key) => cellOf(fields.get(key))) };
}

function addKeys(keys: Set<string>, record: unknown, name: string): void {
  for (const [key] of isRecord(record) ? fieldsOf(record) : []) keys.add(key);
  checkColumns(keys.size, name);
}

function refuseNoRecords(file: string): never {
  return fail(
    "BAD_FILE",
    message("io.json-no-rows", "{file} has no rows: no list of objects or of lists.", { file }),
  );
}

function* recordsIn(piece: TextPiece, name: string): Iterable<{ record: unknown; line: number }> {
  for (const { text, line } of linesOf(piece))
    yield { line, record: parseJson(text, (why) => refuseLine(name, line, why)) };
}

export function* jsonLinesRows(
  piece: TextPiece,
  keys: readonly string[] | undefined,
  name: string,
): Iterable<Row> {
  for (const { record, line } of recordsIn(piece, name)) yield rowOf(record, keys, line, name);
}

/** A key may first appear on any line, so finding them takes a pass of its own. */
async function keysOfLines(file: TextFile): Promise<string[] | undefined> {
  if (file.head.trimStart().startsWith("[")) return undefined;
  const keys = new Set<string>();
  for await (const piece of file.pieces(Infinity))
    for (const { record } of recordsIn(piece, file.name)) addKeys(keys, record, file.name);
  return keys.size > 0 ? [...keys] : refuseNoRecords(file.name);
}

async function openLines(file: TextFile, options: LayoutOptions): Promise<Table> {
  const { name } = file;
  const keys = await keysOfLines(file);
  const dialect = { format: "json-lines", keys } as const;
  const { rows, isWhole } = await sampleOf(file.pieces(Infinity), (piece) =>
    jsonLinesRows(piece, keys, name),
  );
  const layout = keys
    ? plainLayout(keys.length, keys.map(tidyText))
    : findLayout(name, rows, dialect, options);
  const shape = { ...layout, name, dialect };
  return {
    ...shape,
    description: "JSON Lines",
    isWhole,
    pieces: file.pieces,
    sample: sampleRows(rows, shape),
  };
}

function isJsonLines(head: string): boolean {
  const [first, second] = head.split("\n").filter((line) => line.trim());
  return (
    second !== undefined &&
    /^\s*(\{.*\}|\[.*\])\s*$/.test(first) &&
    /^\s*[{[]/.test(second) &&
    !/^\s*\[\s*[[{]/.test(first)
  );
}

/** A row's "line" is its number in the list. */
async function openDocument(
  name: string,
  chunks: AsyncIterable<string>,
  options: LayoutOptions,
): Promise<Table> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length <= MAX_DOCUMENT) continue;
    fail(
      "TOO_LARGE",
      message(
        "io.json-too-large",
        "{file} is past the limit of 256 MiB for one JSON document. Save it as JSON Lines.",
        { file: name },
      ),
    );
  }
  const document = parseJson(text, (why) =>
    fail("BAD_FILE", message("io.in-file", "{file}: {why}", { file: name, why })),
  );
  const found = recordsOf(document, name, options.expected);
  // A plain list, such as one of labels, is one column.
  const records = found.every((value) => typeof value !== "object" || value === null)
    ? found.map((value) => [value])
    : found;
  if (Array.isArray(records[0]))
    return tableInGrid(
      name,
      "JSON",
      records.map((record, i) => rowOf(record, undefined, i + 1, name)),
      options,
    );

  const keySet = new Set<string>();
  for (const record of records) addKeys(keySet, record, name);
  const keys = keySet.size > 0 ? [...keySet] : refuseNoRecords(name);
  checkCells(keys.length * records.length, name);
  const rows = records.map((record, i) => rowOf(record, keys, i + 1, name));
  const names = keys.map(tidyText);
  const index = primaryKeyOf(document).map((key) => names.indexOf(key));
  return { ...tableOfRows(name, "JSON", plainLayout(keys.length, names), rows), declared: { index } };
}

export async function openJson(
  file: TextFile,
  whole: () => AsyncIterable<string>,
  options: LayoutOptions,
): Promise<Table> {
  const table = await (isJsonLines(file.head)
    ? openLines(file, options)
    : openDocument(file.name, whole(), options));
  return { ...table, usualMark: ".?" };
}
