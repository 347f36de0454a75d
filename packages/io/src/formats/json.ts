import { fail } from "@fisherkit/core";
import { checkLimit, isRecord, MAX_COLUMNS } from "@fisherkit/core/toolkit";
import { tidyText } from "../cells.ts";
import type { FileOptions } from "../source.ts";
import {
  type Layout,
  linesOf,
  type Row,
  refuseLine,
  type Table,
  type TextPiece,
  tableOfRows,
} from "../table.ts";
import { findLayout } from "./layout.ts";
import { tableRows } from "./table-rows.ts";
import { sampleOf, type TextFile } from "./text-file.ts";

const MAX_DOCUMENT = 256 * 2 ** 20;
const MAX_CELLS = 2 ** 27;

/** Python writes a missing number as NaN, which JSON does not allow. */
function parse(text: string, refuse: (why: string) => never): unknown {
  try {
    return JSON.parse(
      text.includes("NaN")
        ? text.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\bNaN\b/g, (_, quoted) => quoted ?? "null")
        : text,
    );
  } catch (error) {
    return refuse(`this is not valid JSON (${(error as Error).message}).`);
  }
}

function cellOf(value: unknown): string {
  return value === null || value === undefined
    ? ""
    : typeof value === "object"
      ? "(nested)"
      : String(value).trim();
}

/** Nested objects and lists become columns named like `size.width` and `x.1`. */
function fieldsOf(record: object, prefix = "", depth = 0): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    const name = prefix + (Array.isArray(record) ? Number(key) + 1 : key);
    return typeof value === "object" && value && depth < 3
      ? fieldsOf(value, `${name}.`, depth + 1)
      : [[name, value]];
  });
}

function rowOf(record: unknown, keys: readonly string[] | undefined, line: number, name: string): Row {
  if (!(keys ? isRecord(record) : Array.isArray(record))) {
    refuseLine(name, line, `this record is not ${keys ? "an object" : "a list"}, as the first is.`);
  }
  if (!keys) return { line, cells: (record as unknown[]).map(cellOf) };
  const fields = new Map(fieldsOf(record as object));
  return { line, cells: keys.map((key) => cellOf(fields.get(key))) };
}

function keysOf(records: readonly unknown[], name: string): string[] | undefined {
  if (Array.isArray(records[0])) return undefined;
  const keys = new Set<string>();
  for (const record of records) for (const [key] of isRecord(record) ? fieldsOf(record) : []) keys.add(key);
  checkLimit(keys.size, MAX_COLUMNS, `columns in ${name}`);
  checkLimit(keys.size * records.length, MAX_CELLS, `cells in ${name}`);
  return keys.size > 0 ? [...keys] : fail("BAD_FILE", `${name} has no rows: no list of objects or of lists.`);
}

function layoutOf(
  name: string,
  keys: readonly string[] | undefined,
  rows: readonly Row[],
  options: FileOptions,
): Layout {
  if (!keys) return findLayout(name, rows, { format: "cells" }, options);
  return { width: keys.length, names: keys.map(tidyText), firstLine: 1, skipped: 0 };
}

export function* jsonLinesRows(
  piece: TextPiece,
  keys: readonly string[] | undefined,
  name: string,
): Iterable<Row> {
  for (const { text, line } of linesOf(piece))
    yield rowOf(
      parse(text, (why) => refuseLine(name, line, why)),
      keys,
      line,
      name,
    );
}

async function openLines(file: TextFile, options: FileOptions): Promise<Table> {
  const { name } = file;
  const asText = (piece: TextPiece): Row[] =>
    [...linesOf(piece)].map(({ text, line }) => ({ cells: [text], line }));
  const { rows: lines, isWhole } = await sampleOf(file.pieces(Infinity), asText);
  const records = lines.map(({ cells, line }) => parse(cells[0], (why) => refuseLine(name, line, why)));
  const dialect = { format: "json-lines", keys: keysOf(records, name) } as const;
  const rows = records.map((record, i) => rowOf(record, dialect.keys, lines[i].line, name));
  const table = { ...layoutOf(name, dialect.keys, rows, options), name, dialect };
  return {
    ...table,
    description: "JSON Lines",
    isWhole,
    pieces: file.pieces,
    sample: [...tableRows(rows, table)],
  };
}

/** The records of a list, of pandas' forms, of an object of columns, or of an object around one list. */
function recordsOf(document: unknown, name: string): unknown[] {
  if (!isRecord(document)) return Array.isArray(document) ? document : [];
  if (typeof document.fisherkit === "string")
    fail("BAD_FILE", `${name} is a saved ${document.fisherkit} file, not a table.`);
  const { columns, data } = document;
  const entries = Object.entries(document);
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    if (data.some((row) => row.length !== columns.length))
      fail("BAD_FILE", `${name} has a row that does not match its "columns".`);
    return data.map((row) => Object.fromEntries(columns.map((column, j) => [cellOf(column), row[j]])));
  }
  const lists = entries.map(([, value]) => value).filter((value): value is unknown[] => Array.isArray(value));
  const areColumns = lists.length > 1 && lists.length === entries.length;
  if (areColumns && lists.some((list) => list.length !== lists[0].length))
    fail("BAD_FILE", `The columns of ${name} differ in length.`);
  if (areColumns)
    return lists[0].map((_, i) => Object.fromEntries(entries.map(([key], j) => [key, lists[j][i]])));
  const nested = lists.filter((list) => typeof list[0] === "object");
  if (nested.length === 1) return nested[0];
  const objects = entries.map(([, value]) => value).filter(isRecord);
  if (objects.length < entries.length || objects.length === 0) return [document];
  const inner = Object.keys(objects[0]);
  if (!inner.every((key) => /^\d+$/.test(key))) return objects;
  return inner.map((row) => Object.fromEntries(entries.map(([key], j) => [key, objects[j][row]])));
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

/** For a whole document, a row's "line" is its number in the list. */
export async function openJson(
  file: TextFile,
  whole: () => AsyncIterable<string>,
  options: FileOptions,
): Promise<Table> {
  const { name } = file;
  if (isJsonLines(file.head)) return openLines(file, options);
  let text = "";
  for await (const chunk of whole()) {
    text += chunk;
    if (text.length > MAX_DOCUMENT)
      fail("TOO_LARGE", `${name} is past the limit of 256 MiB for one JSON document. Save it as JSON Lines.`);
  }
  const records = recordsOf(
    parse(text, (why) => fail("BAD_FILE", `${name}: ${why}`)),
    name,
  );
  const keys = keysOf(records, name);
  const rows = records.map((record, i) => rowOf(record, keys, i + 1, name));
  const layout = layoutOf(name, keys, rows, options);
  return tableOfRows(name, "JSON", layout, [
    ...tableRows(rows, { ...layout, name, dialect: { format: "cells" } }),
  ]);
}
