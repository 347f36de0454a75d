import { checkLimit, MAX_COLUMNS, sum } from "@fisherkit/core/toolkit";
import { isNumber } from "../cells.ts";
import type { FileOptions } from "../source.ts";
import { isComment, mostCommon, type Separator, type Table } from "../table.ts";
import { delimitedRows, isSpaced } from "./delimited-rows.ts";
import { findLayout } from "./layout.ts";
import { tableRows } from "./table-rows.ts";
import { sampleOf, type TextFile } from "./text-file.ts";

/** In order of preference, where two read a file equally well. */
const SEPARATORS = new Map<Separator, string>([
  ["\t", "tab-separated"],
  [";", "semicolon-separated"],
  [",", "comma-separated"],
  ["|", "bar-separated"],
  ["，", "comma-separated"],
  ["gaps", "aligned text"],
  ["blanks", "space-separated"],
]);

/**
 * The separator that splits nearly every line and leaves the most numbers. Counting numbers is what
 * tells 1,5;2,5 from 1,5,2,5, which a count of columns cannot.
 */
function findSeparator(head: string): Separator {
  const text = head
    .split("\n")
    .filter((line) => line.trim() && !isComment({ cells: [line], line: 0 }))
    .slice(0, 200)
    .join("\n")
    .slice(0, 2 ** 16);
  let best = { separator: "," as Separator, merit: 0 };
  for (const separator of SEPARATORS.keys()) {
    const all = delimitedRows({ text, line: 1 }, separator);
    // Titles lie at the top, so the lower half is judged.
    const rows = all.slice(all.length >> 1);
    const usual = mostCommon(rows.map(({ cells }) => cells.length));
    const split = rows.filter(({ cells }) => cells.length > 1).length;
    if (split * 2 < rows.length || split === 0) continue;
    const numbers = sum(rows.map(({ cells }) => cells.filter(isNumber).length)) / rows.length;
    const evenness = isSpaced(separator) ? usual.count / rows.length : 1;
    const merit = (numbers + 0.01) * evenness;
    // Blanks also split dates and sentences, so they must do clearly better than a character.
    const handicap = isSpaced(separator) && !isSpaced(best.separator) ? 0.6 : 1;
    if (merit * handicap > best.merit) best = { separator, merit };
  }
  return best.separator;
}

export async function openDelimited(file: TextFile, options: FileOptions): Promise<Table> {
  const { name } = file;
  const declared = /^"?sep=(.)"?[\t,;]*\n/i.exec(file.head)?.[1];
  const skip = Math.max(options.skip ?? 0, declared ? 1 : 0);
  const separator = declared ?? findSeparator(file.head.split("\n").slice(skip).join("\n"));
  const pieces: TextFile["pieces"] = (mostRows) =>
    file.pieces(mostRows, { separator: isSpaced(separator) ? undefined : separator, skip });
  const { rows, isWhole } = await sampleOf(pieces(Infinity), (piece) => {
    const found = delimitedRows(piece, separator, name);
    for (const { cells } of found) checkLimit(cells.length - 1, MAX_COLUMNS, `columns in ${name}`);
    return found;
  });
  const dialect = { format: "delimited", separator } as const;
  const layout = findLayout(name, rows, dialect, options);
  const description = SEPARATORS.get(separator) ?? `separated by ${separator}`;
  return {
    ...layout,
    name,
    description,
    dialect,
    isWhole,
    pieces,
    sample: [...tableRows(rows, { ...layout, name, dialect })],
  };
}
