// A column that names each row's subject or sample calls for testing by groups.
import { type Cell, isMissingText } from "../cells.ts";
import type { Table } from "../table.ts";
import { isIdentifierName } from "./identifiers.ts";
import { columnNames } from "./names.ts";
import { profileAt } from "./profile.ts";
import type { Schema } from "./schema.ts";

/** Its values repeat, each within one class, and some class has several. */
function looksLikeSubjects(table: Table, place: number, labels: readonly Cell[]): boolean {
  const profile = profileAt(table, place);
  if (profile.kind === "numbers" && !profile.whole) return false;
  const classOf = new Map<Cell, Cell>();
  for (const [i, { cells }] of table.sample.entries()) {
    if (isMissingText(cells[place]) || isMissingText(labels[i])) continue;
    if ((classOf.get(cells[place]) ?? labels[i]) !== labels[i]) return false;
    classOf.set(cells[place], labels[i]);
  }
  const classes = new Set(classOf.values()).size;
  const isEvident = classes > 1 || isIdentifierName(table.names?.[place] ?? "");
  return isEvident && classOf.size >= 2 * classes && classOf.size <= 0.6 * profile.present;
}

/** Among the columns that are left out, and the features that are named like an identifier. */
export function groupCandidates(table: Table, schema: Schema): string[] {
  const { label, groups, columns } = schema;
  if (groups) return [];
  const labels = table.sample.map((row, i) =>
    label ? row.cells[label.position] : (table.rowLabels?.[i] ?? 0),
  );
  const measured = new Set(
    columns.filter(({ name }) => !isIdentifierName(name)).map(({ position }) => position),
  );
  return columnNames(table).filter(
    (_, j) => j !== label?.position && !measured.has(j) && looksLikeSubjects(table, j, labels),
  );
}
