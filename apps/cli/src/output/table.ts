import { type DisplayTable, printable } from "@fisherkit/report";
import { eastAsianWidth } from "get-east-asian-width";
import { paint } from "./terminal.ts";

const GAP = "  ";

/** The columns that text takes in a terminal: two for Chinese and emoji, none for an accent. */
function widthOf(text: string): number {
  if (/^[ -~–]*$/.test(text)) return text.length;
  return [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")].reduce(
    (width, character) => width + eastAsianWidth(character.codePointAt(0) as number),
    0,
  );
}

function pad(text: string, width: number, isText: boolean): string {
  const room = " ".repeat(Math.max(0, width - widthOf(text)));
  return isText ? text + room : room + text;
}

/** The table's lines, each behind a margin of two columns in which the best rows are starred. */
export function tableLines({ head, textColumns, group, rows, footnote }: DisplayTable): string[] {
  const texts = [head, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(printable));
  const widths = head.map((_, j) =>
    texts.reduce((most, cells) => Math.max(most, widthOf(cells[j] ?? "")), 0),
  );
  const span = (from: number, to?: number): number =>
    widths.slice(from, to).reduce((total, width) => total + width + GAP.length, 0);
  const join = (cells: readonly string[]): string =>
    cells.map((cell, j) => pad(cell, widths[j], j < textColumns)).join(GAP);
  const lines = rows.map(({ isBest, remark }, i) => {
    const line = join(texts[i + 1]);
    if (remark !== undefined) return `  ${line}${GAP}${printable(remark)}`;
    return isBest ? paint(["bold", "green"], `* ${line}`) : `  ${line}`.trimEnd();
  });
  const first = head.length - (group?.columns ?? 0);
  const indent = group && Math.max(0, Math.min(span(0, first), span(0) - GAP.length - group.title.length));
  return [
    ...(group ? [`  ${" ".repeat(indent ?? 0)}${paint("dim", group.title)}`] : []),
    `  ${paint("bold", join(texts[0]).trimEnd())}`,
    ...lines,
    ...(footnote ? [`  ${paint("dim", printable(footnote))}`] : []),
  ];
}

/** The same in as many parts as it takes to fit the terminal, each with the first column. */
export function wrappedTableLines(table: DisplayTable): string[] {
  const { head, rows } = table;
  const widths = head.map(
    (name, j) => Math.max(widthOf(name), ...rows.map(({ cells }) => widthOf(cells[j]))) + GAP.length,
  );
  const parts: number[][] = [];
  let room = 0;
  for (let j = 1; j < head.length; j++) {
    if (widths[j] > room) {
      parts.push([0]);
      room = (process.stdout.columns || 120) - widths[0];
    }
    parts[parts.length - 1].push(j);
    room -= widths[j];
  }
  return parts.flatMap((part, place) => {
    const pick = (cells: readonly string[]): string[] => part.map((j) => cells[j]);
    const footnote = place === parts.length - 1 ? table.footnote : undefined;
    return tableLines({
      head: pick(head),
      textColumns: 1,
      rows: rows.map(({ cells }) => ({ cells: pick(cells) })),
      footnote,
    });
  });
}
