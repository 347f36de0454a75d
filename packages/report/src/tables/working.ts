import { type Explanation, transpose, type WorkingTable } from "@fisherkit/core";
import { chiSquareTail } from "@fisherkit/core/toolkit";
import { formatColumn, formatNumber, shorten } from "./format.ts";
import type { DisplayTable } from "./table.ts";

function withP(table: WorkingTable): WorkingTable {
  if (table.reading !== "chi-square") return table;
  const values = table.values.map((row) => [...row, chiSquareTail(row[row.length - 2], row[row.length - 1])]);
  return { ...table, columns: [...table.columns, "p"], values, reading: undefined };
}

/** Adds the p of every χ², so that plugins need not carry the distribution themselves. */
export function withPValues(explanation: Explanation): Explanation {
  return {
    ...explanation,
    steps: explanation.steps.map((step) => ({ ...step, tables: step.tables.map(withP) })),
  };
}

export interface TableLimits {
  readonly rows: number;
  readonly columns: number;
}

export function workingTable(table: WorkingTable, most: TableLimits): DisplayTable {
  const { rows, columns, values } = withP(table);
  const shown = transpose(values.slice(0, most.rows).map((row) => row.slice(0, most.columns)));
  // Columns of like size share their decimals, so that a symmetric matrix looks symmetric.
  const sizes = shown.map((column) => Math.max(...column.map(Math.abs))).filter((size) => size > 0);
  const isEven = !table.reading && Math.max(...sizes) < 100 * Math.min(...sizes);
  const together = isEven ? formatColumn(shown.flat()) : [];
  const texts = shown.map((column, j) => {
    if (isEven) return together.slice(j * column.length, (j + 1) * column.length);
    return table.reading === "chi-square" && j === columns.length - 1
      ? column.map((p) => formatNumber(p, 3))
      : formatColumn(column);
  });
  const cuts = [
    ...(rows.length > most.rows ? [`${most.rows} of ${rows.length} rows`] : []),
    ...(columns.length > most.columns ? [`${most.columns} of ${columns.length} columns`] : []),
  ];
  return {
    head: ["", ...columns.slice(0, most.columns).map((name) => shorten(name, 24))],
    textColumns: 1,
    rows: rows
      .slice(0, most.rows)
      .map((name, i) => ({ cells: [shorten(name, 30), ...texts.map((column) => column[i])] })),
    footnote:
      cuts.length > 0 ? `The first ${cuts.join(" and ")}; fisherkit explain --json has them all.` : undefined,
  };
}
