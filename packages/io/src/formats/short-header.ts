// A header with one name too few: which column goes unnamed?
import { isNumber } from "../cells.ts";
import { isIdentifierName, isNearlyDistinct } from "../columns/identifiers.ts";
import { isLabelName } from "../columns/names.ts";
import { looksLikeClasses, Profile } from "../columns/profile.ts";
import type { Dialect, TextRow } from "../table.ts";

/** The rows of data, and what is known of them. */
export interface Body {
  readonly rows: readonly TextRow[];
  readonly width: number;
  readonly dialect: Dialect;
  /** R quotes its row names even where they are numbers. */
  readonly quotesRowNames?: boolean;
}

/** Names stand right above the rows. Unlike a title, they hold no number and do not end as a sentence does. */
export function mayBeNames({ cells, line }: TextRow, { rows }: Body): boolean {
  return rows[0]?.line === line + 1 && !cells.some(isNumber) && !/[:：。!]$/.test(cells[cells.length - 1]);
}

/** "row-names" and "first" both leave the first column unnamed. With "either", only a guess could decide. */
export type Unnamed = "row-names" | "first" | "last" | "either";

export function unnamedColumn(
  names: readonly string[],
  { rows, width, quotesRowNames }: Body,
): Unnamed | undefined {
  const [first, last] = [0, width - 1].map((j) => new Profile(rows.map(({ cells }) => cells[j] ?? "")));
  // One word above two columns is a title, unless the first of them counts the rows.
  if (width === 2) return rows.every(({ cells }, i) => cells[0] === `${i + 1}`) ? "row-names" : undefined;
  const isLabel = (column: Profile): boolean => column.kind === "text" || looksLikeClasses(column);
  const namesLast = isLabelName(names[names.length - 1]);
  const namesFirst = isLabelName(names[0]) || isIdentifierName(names[0]);
  if (quotesRowNames) return "row-names";
  if (namesFirst) return namesLast || !isLabel(last) ? "either" : "last";
  if (isNearlyDistinct(first) && (first.kind === "text" || first.whole)) {
    const areOrderly = first.kind === "text" || first.rises || first.greatest <= rows.length;
    return areOrderly || namesLast || !isLabel(last) ? "row-names" : "either";
  }
  if (isLabel(first) === isLabel(last))
    return first.kind === "text" && last.kind !== "text" ? "first" : "either";
  return isLabel(first) ? "first" : namesLast ? "either" : "last";
}
