import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { CellError, readXls, type Workbook } from "xls-reader";
import { cellOf } from "../../cells.ts";
import { heldBytes } from "../../limits.ts";
import type { ByteSource } from "../../source.ts";
import type { Container } from "../container.ts";
import { workbookOf } from "./sheets.ts";

function parse(bytes: Uint8Array, file: string): Workbook {
  try {
    return readXls(bytes);
  } catch {
    return fail(
      "BAD_FILE",
      message(
        "io.bad-xls",
        "{file} is an Office file, but not an .xls workbook that can be read. It may be damaged, have a password, or be from before Excel 97. Save it as .xlsx or CSV.",
        { file },
      ),
    );
  }
}

export async function openXls(source: ByteSource): Promise<Container> {
  const sheets = parse(await heldBytes(source), source.name).sheets.map(({ name, visibility, rows }) => ({
    name,
    isHidden: visibility !== "visible",
    rows: rows.map((cells) => cells.map((cell) => (cell instanceof CellError ? cell.code : cellOf(cell)))),
  }));
  return workbookOf(source.name, sheets);
}
