import type { Text } from "@fisherkit/core";
import { CELLS, type Row, type Table, tableOfRows } from "../table.ts";
import { findLayout, type LayoutOptions } from "./layout.ts";
import { tableRows } from "./table-rows.ts";

/** The table among rows of cells, which may start with titles and a header. */
export function tableInGrid(
  name: string,
  description: Text,
  rows: readonly Row[],
  options: LayoutOptions,
): Table {
  const layout = findLayout(name, rows, CELLS, options);
  return tableOfRows(name, description, layout, [...tableRows(rows, { ...layout, name, dialect: CELLS })]);
}
