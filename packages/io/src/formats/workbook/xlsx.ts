import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import { strFromU8 } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { cellOf } from "../../cells.ts";
import { checkCells } from "../../limits.ts";
import type { Container } from "../container.ts";
import { parsing } from "../signatures.ts";
import type { Zip } from "../zip.ts";
import { MAX_SHEET_CELLS, workbookOf } from "./sheets.ts";

const MAX_UNPACKED = 512 * 2 ** 20;

/** The reader fills a sheet's whole rectangle, so one cell in a far corner would take gigabytes. */
function checkExtent(xml: string, file: string): void {
  let rows = 0;
  let widest = "";
  for (const [, column, row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]*?(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    if (column.length > widest.length || (column.length === widest.length && column > widest))
      widest = column;
  }
  const columns = [...widest].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
  checkCells(rows * Math.max(8, columns), file, MAX_SHEET_CELLS);
}

function checkSize({ name, entries, unpack }: Zip): void {
  if (sum(entries.map(({ originalSize }) => originalSize)) > MAX_UNPACKED) {
    fail(
      "TOO_LARGE",
      message("io.workbook-too-large", "{file} unpacks to more than the limit of 512 MiB. Save it as CSV.", {
        file: name,
      }),
    );
  }
  for (const entry of entries)
    if (/sheets\/[^/]*\.xml$/.test(entry.name)) checkExtent(strFromU8(unpack(entry.name)), name);
}

/** For each sheet in order, whether it is hidden, which the reader does not tell. */
function hiddenSheets({ unpack }: Zip): boolean[] {
  const tags =
    strFromU8(unpack("xl/workbook.xml")).match(/<(\w+:)?sheet(\s+[\w:]+\s*=\s*("[^"]*"|'[^']*'))+/g) ?? [];
  return tags.map((tag) => /\sstate\s*=\s*["'](hidden|veryHidden)/.test(tag));
}

export function openXlsx(zip: Zip): Promise<Container> {
  return parsing(zip.name, ".xlsx", async () => {
    checkSize(zip);
    const hidden = hiddenSheets(zip);
    // A chart has no data.
    const sheets = (await readXlsxFile(zip.bytes.buffer)).flatMap(({ sheet, data }, place) =>
      data ? { name: sheet, isHidden: hidden[place], rows: data.map((cells) => cells.map(cellOf)) } : [],
    );
    return workbookOf(zip.name, sheets);
  });
}
