// What the text of one cell means.
import type { Label } from "@fisherkit/core";

/** The decimal mark, which decides what 1.234 and 1,234 are. "?" is for a file that does not tell. */
export type Mark = "." | "," | "?";

const SPREADSHEET_ERROR = /^(#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|NV|WERT!)|Err:\d{3})$/;

/** Among words, "None", "Na" and "-" may be meant, so fewer spellings count. */
export function isMissingText(cell: string): boolean {
  return /^(|NA|N\/A|n\/a|NaN|nan|<NA>|NULL|\?)$/.test(cell) || SPREADSHEET_ERROR.test(cell);
}

export function isMissingNumber(cell: string): boolean {
  return isMissingText(cell) || /^(n[/.]?a\.?|nan|null|none|[.\-–—])$/i.test(cell);
}

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const EITHER_WAY = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., '’])(\d{2,3}\1)*\d{3}((?!\1)[.,]\d+)?$/;

/** Takes off what a spreadsheet's number formats add. */
function undress(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/ ?\p{Sc} ?/u, "")
    .replace(/^\(([\d.,' ]+)\)$|^([\d.,]+)-$/, "-$1$2")
    .replace(/(?<=\d)d(?=[+-]\d)/i, "e")
    .replace(/(?<=\d) ?%$/, "e-2");
}

/** The mark in a number such as 1,234 that could be a decimal or a thousands mark. */
export function doubtfulMark(cell: string): string | undefined {
  return EITHER_WAY.exec(PLAIN.test(cell) ? cell : undress(cell))?.[1];
}

/** The cell's number, or NaN. */
export function numberIn(cell: string, mark: Mark): number {
  if (cell.length > 400) return Number.NaN;
  if (mark === "." && PLAIN.test(cell)) return Number(cell);
  if (!/\p{Nd}/u.test(cell)) return Number.NaN;
  let text = undress(cell);
  const doubtful = EITHER_WAY.exec(text)?.[1];
  if (doubtful && mark === "?") return Number.NaN;
  const grouping = doubtful === mark ? undefined : GROUPED.exec(text)?.[1];
  if (grouping) text = text.replaceAll(grouping, "");
  text = text.replace(",", ".");
  return PLAIN.test(text) ? Number(text) : Number.NaN;
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(numberIn(cell, "."));
}

/** The decimal mark that a number shows beyond doubt, if it does. */
export function certainMark(cell: string): "." | "," | undefined {
  if (!/[.,]/.test(cell) || doubtfulMark(cell) || !isNumber(cell)) return undefined;
  const marks = cell.replace(/[^.,]/g, "");
  const last = marks.at(-1) as "." | ",";
  const onlyGroups = marks.length > 1 && marks[0] === last;
  return onlyGroups ? (last === "." ? "," : ".") : last;
}

/** One spelling for text that looks the same. Control characters become spaces. */
export function tidyText(cell: string): string {
  return cell
    .normalize()
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** 1, 1.0 and +1 are one label. A number too long to keep exactly stays text. */
export function labelIn(cell: string, mark: Mark = "."): Label {
  const text = tidyText(cell);
  const spelt = text.replace("−", "-").replace(mark === "," ? "," : /,(?=0{1,2}$)/, ".");
  const isExact =
    /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]\d\d)?$/i.test(spelt) &&
    spelt.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "").length <= 15;
  return isExact && Math.abs(Number(spelt)) < 2 ** 53 ? Number(spelt) + 0 : text;
}
