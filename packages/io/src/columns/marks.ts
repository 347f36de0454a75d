// Each column's decimal mark.
import { certainMark, type Mark } from "../cells.ts";
import type { Table } from "../table.ts";
import { unitOf, withoutUnit } from "../units.ts";
import { cellsAt } from "./profile.ts";

/** What a file shows of its marks. */
export interface MarkEvidence {
  /** Absent where the format or the user has fixed the mark. */
  readonly columns?: readonly ReadonlySet<"." | ",">[];
  readonly inFile: ReadonlySet<"." | ",">;
  readonly usual: Mark;
}

function markedCells(table: Table, place: number): string[] {
  const cells = cellsAt(table, place).filter(
    (cell) => typeof cell === "string" && (cell.includes(".") || cell.includes(",")),
  ) as string[];
  const unit = unitOf(cells);
  return unit ? cells.map((cell) => withoutUnit(cell, unit)) : cells;
}

function shownBy(cells: readonly string[]): Set<"." | ","> {
  // One certain number settles a column that never shows the other mark.
  const hasBoth = cells.some((cell) => cell.includes(",")) && cells.some((cell) => cell.includes("."));
  const judged = hasBoth ? cells : [cells.find(certainMark) ?? ""];
  return new Set(judged.flatMap((cell) => certainMark(cell) ?? []));
}

export function markEvidence(table: Table, given?: "." | ","): MarkEvidence {
  if (given || !table.usualMark) return { inFile: new Set(), usual: (table.usualMark && given) ?? "." };
  const columns = Array.from({ length: table.width }, (_, j) => shownBy(markedCells(table, j)));
  return { columns, inFile: new Set(columns.flatMap((marks) => [...marks])), usual: table.usualMark };
}

const onlyOf = (marks: ReadonlySet<Mark>): Mark => (marks.size === 1 ? [...marks][0] : "?");

/** The mark that a column's own numbers show, else the one that the file's others agree on. */
export function shownMark({ columns, inFile, usual }: MarkEvidence, place: number): Mark | undefined {
  if (!columns) return usual;
  if (columns[place].size > 0) return onlyOf(columns[place]);
  return inFile.size > 0 ? onlyOf(inFile) : undefined;
}

/** Where a file shows nothing, the mark that training `settled` holds, else the one that goes with the separator. */
export function markOf(table: Table, evidence: MarkEvidence, place: number, settled?: Mark): Mark {
  const shown = shownMark(evidence, place);
  if (shown) {
    const isOwn = !evidence.columns || evidence.columns[place].size > 0;
    return isOwn || !settled || settled[0] === shown ? shown : "?";
  }
  const { usual } = evidence;
  if (settled) {
    const isAgainstSeparator = /^[,;]$/.test(separatorOf(table)) && settled[0] !== usual[0];
    return isAgainstSeparator ? (`${settled[0]}?` as Mark) : settled;
  }
  return usual;
}

function separatorOf({ dialect }: Table): string {
  return dialect.format === "delimited" ? dialect.separator : "";
}
