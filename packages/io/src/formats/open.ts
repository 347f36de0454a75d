// Formats are told by content, not by file name. Each reader loads only when it is needed.
import { fail } from "@fisherkit/core";
import type { ByteSource, FileOptions, Source } from "../source.ts";
import {
  isComment,
  type Piece,
  type Row,
  type Table,
  type TableShape,
  type TextPiece,
  tableOfRows,
} from "../table.ts";
import { firstBytes } from "../text/bytes.ts";
import { piecesOf, withPlainLineEnds } from "../text/pieces.ts";
import { tableRows } from "./table-rows.ts";
import type { TextFile } from "./text-file.ts";

const HEAD_LENGTH = 2 ** 18;

async function openText(
  source: ByteSource,
  isPacked: boolean,
  options: FileOptions,
  expected: readonly string[],
): Promise<Table> {
  const { decode, unpacked } = await import("../text/decode.ts");
  const { name } = source;
  const chunks = (): AsyncIterable<string> =>
    withPlainLineEnds(decode(isPacked ? unpacked(source) : source, options.encoding));
  let head = "";
  for await (const chunk of chunks()) {
    head = (head + chunk).slice(0, HEAD_LENGTH);
    if (head.length === HEAD_LENGTH) break;
  }
  const file: TextFile = {
    name,
    head,
    pieces: (mostRows, cutting) => piecesOf(chunks(), { name, mostRows, ...cutting }),
  };
  const lines = head
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !isComment({ cells: [line], line: 0 }));
  if (/^@(relation|attribute)\b/i.test(lines[0] ?? "")) return (await import("./arff.ts")).openArff(file);
  if (/^(\{\s*["}]|\[\s*([[{\]"\d-]|null))/.test(lines.slice(0, 2).join("")))
    return (await import("./json.ts")).openJson(file, chunks, options);
  if (/^<(\?xml|!doctype|html|table)/i.test(lines[0] ?? ""))
    fail("BAD_FILE", `${name} is a web page or XML, not a table. Save it as CSV or .xlsx.`);
  const sparse = lines
    .slice(0, 20)
    .filter((line) => /^([^\s:]+\s+)?(qid:\d+\s+)?\d+:[^\s:]+(\s+\d+:|\s*#|$)/.test(line));
  if (sparse.length * 2 > Math.min(20, lines.length))
    return (await import("./libsvm.ts")).openLibsvm(file, expected);
  return (await import("./delimited.ts")).openDelimited(file, options);
}

/** `expected` names the features that the caller will look for, which a sparse file may not mention. */
export async function openTable(
  source: Source,
  options: FileOptions = {},
  expected: readonly string[] = [],
): Promise<Table> {
  if ("rows" in source) {
    const rows = source.rows.map((cells, i) => ({ cells: cells.map(String), line: i + 1 }));
    return tableOfRows(
      source.name,
      source.description ?? "",
      { width: source.header.length, names: source.header, firstLine: 1, skipped: 0 },
      rows,
    );
  }
  const start = String.fromCharCode(...(await firstBytes(source, 4)));
  if (start === "PK\x03\x04") return (await import("./workbook.ts")).openWorkbook(source, options);
  if (start === "\xd0\xcf\x11\xe0") {
    fail("BAD_FILE", `${source.name} is an old .xls workbook, or has a password. Save it as .xlsx or CSV.`);
  }
  return openText(source, start.startsWith("\x1f\x8b"), options, expected);
}

async function splitterFor({ dialect, name }: TableShape): Promise<(piece: TextPiece) => Iterable<Row>> {
  switch (dialect.format) {
    case "delimited": {
      const { delimitedRows } = await import("./delimited-rows.ts");
      return (piece) => delimitedRows(piece, dialect.separator, name);
    }
    case "arff": {
      const { arffRows } = await import("./arff.ts");
      return (piece) => arffRows(piece, dialect.zeros, name);
    }
    case "libsvm": {
      const { libsvmRows } = await import("./libsvm.ts");
      return (piece) => libsvmRows(piece, dialect, name);
    }
    case "json-lines": {
      const { jsonLinesRows } = await import("./json.ts");
      return (piece) => jsonLinesRows(piece, dialect.keys, name);
    }
    case "cells":
      return () => [];
  }
}

/** What gives the table's rows in any of its pieces. */
export async function rowReaderFor(table: TableShape): Promise<(piece: Piece) => Iterable<Row>> {
  const split = await splitterFor(table);
  return (piece) => ("rows" in piece ? piece.rows : tableRows(split(piece), table));
}
