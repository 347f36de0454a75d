import { fail, isFisherkitError } from "@fisherkit/core";
import { listOf, show } from "@fisherkit/core/messages";
import { checkLimit, nameKey } from "@fisherkit/core/toolkit";
import { strFromU8, unzipSync } from "fflate";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import type { ByteSource, FileOptions } from "../source.ts";
import { isBlank, type Row, type Table, tableOfRows } from "../table.ts";
import { firstBytes } from "../text/bytes.ts";
import { findLayout } from "./layout.ts";
import { tableRows } from "./table-rows.ts";

const MAX_UNPACKED = 512 * 2 ** 20;
const MAX_CELLS = 2 ** 26;

/** The reader fills a sheet's whole rectangle, so one cell in a far corner would take gigabytes. */
function checkExtent(xml: string, name: string): void {
  let rows = 0;
  let widest = "";
  for (const [, column, row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]*?(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    if (column.length > widest.length || (column.length === widest.length && column > widest))
      widest = column;
  }
  const columns = [...widest].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
  checkLimit(rows * Math.max(8, columns), MAX_CELLS, `cells in a sheet of ${name}`);
}

function checkSize(bytes: Uint8Array, name: string): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED)
    fail("TOO_LARGE", `${name} unpacks to more than the limit of 512 MiB. Save it as CSV.`);
  const parts = unzipSync(bytes, { filter: (entry) => /sheets\/[^/]*\.xml$/.test(entry.name) });
  for (const part of Object.values(parts)) checkExtent(strFromU8(part), name);
}

async function sheetsOf(source: ByteSource): Promise<Sheet[]> {
  const bytes = await firstBytes(source, MAX_UNPACKED + 1);
  checkLimit(bytes.length, MAX_UNPACKED, `bytes in the workbook ${source.name}`);
  try {
    checkSize(bytes, source.name);
    return await readXlsxFile(bytes.buffer);
  } catch (error) {
    if (isFisherkitError(error)) throw error;
    return fail(
      "BAD_FILE",
      `${source.name} is damaged, or a zip file but no .xlsx workbook. Save it as .xlsx or CSV.`,
    );
  }
}

function rowsOf({ data }: Sheet): Row[] {
  const text = (value: unknown): string =>
    value instanceof Date ? (value.toJSON() ?? "?") : String(value ?? "");
  return data.map((cells, i) => ({ cells: cells.map(text), line: i + 1 })).filter((row) => !isBlank(row));
}

export async function openWorkbook(source: ByteSource, options: FileOptions): Promise<Table> {
  const sheets = await sheetsOf(source);
  const names = sheets.map(({ sheet }) => sheet);
  const hasTable = ({ data }: Sheet): boolean =>
    data.filter((cells) => cells.some((cell) => typeof cell === "number")).length > 1;
  const { sheet: wanted, skip = 0 } = options;
  const chosen =
    wanted === undefined
      ? (sheets.find(hasTable) ??
        sheets.find(({ data }) => data.length > 0) ??
        fail("BAD_FILE", `${source.name} is empty: it has no rows.`))
      : (sheets.find(({ sheet }) => nameKey(sheet) === nameKey(wanted)) ?? sheets[Number(wanted) - 1]);
  if (!chosen)
    fail("BAD_FILE", `${source.name} has no sheet ${show(wanted)}. Its sheets are ${listOf(names)}.`);
  const rows = rowsOf(chosen).filter(({ line }) => line > skip);
  // A table need not start in column A.
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const shifted = rows.map((row) => ({ ...row, cells: row.cells.slice(margin) }));
  const dialect = { format: "cells" } as const;
  const layout = findLayout(source.name, shifted, dialect, options);
  const description = `sheet ${chosen.sheet}${names.length > 1 ? ` of ${listOf(names, 6)}` : ""}`;
  const body = [...tableRows(shifted, { ...layout, name: source.name, dialect })];
  return { ...tableOfRows(source.name, description, layout, body), sheets: names };
}
