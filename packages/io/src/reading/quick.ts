import type { TextPiece } from "../table.ts";
import type { PieceBuilder } from "./builder.ts";
import type { Recipe } from "./recipe.ts";

/** Up to 10¹⁵, whole numbers and powers of ten are exact, so one division rounds correctly. */
const EXACT_DIGITS = 15;
const POWERS = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const LONG_NUMBER = /^-?\d{1,40}(\.\d{0,40})?(e[+-]?\d\d?)?$/i;

const NEWLINE = 10;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const NINE = 57;

let scratch = new Uint8Array(0);

/** A byte for each character, since bytes are read twice as fast. Only ASCII needs to keep its code. */
function codesOf(text: string): Uint8Array {
  if (scratch.length < text.length) scratch = new Uint8Array(2 * text.length);
  const encoder = new TextEncoder();
  const { read, written } = encoder.encodeInto(text, scratch);
  if (read !== text.length || written !== read)
    encoder.encodeInto(text.replace(/[\u0080-\uffff]/g, "?"), scratch);
  return scratch;
}

/** The positions of the columns whose text the builder reads. */
function textColumnsOf({ label, groups, where, keep }: Recipe): Set<number> {
  return new Set([label?.position, groups, where?.position, ...keep].filter((j) => j !== undefined));
}

/** Whether plain lines can be read without the general parser. */
export function allowsQuickReading(recipe: Recipe, { text }: TextPiece): boolean {
  const { dialect, names } = recipe.table;
  const isSimple = dialect.format === "delimited" && /^[,;\t|]$/.test(dialect.separator);
  const texts = textColumnsOf(recipe);
  return (
    isSimple &&
    recipe.columns.every(({ levels, position }) => !levels && !texts.has(position)) &&
    // Under headings that are numbers, a repeat of the header would pass for a plain line.
    (recipe.columns.some(({ position }) => !/^-?[\d.,]/.test(names?.[position] ?? "")) ||
      !text.includes(names?.slice(0, 8).join(dialect.separator) ?? "")) &&
    !text.includes('"')
  );
}

const SKIPPED = -1;
const TEXT = -2;

/** A piece's text, and for each cell of a line its place in a row (or one of the above) and its decimal mark. */
interface Scan {
  readonly text: string;
  readonly codes: Uint8Array;
  readonly separator: number;
  readonly width: number;
  readonly offsets: Int32Array;
  readonly marks: Int32Array;
  /** Used again for each line. */
  readonly row: { readonly cells: string[]; line: number };
}

/** Reads the line at `from`, and returns where the next starts; or −1, if it is not plain. */
function readLine(scan: Scan, builder: PieceBuilder, from: number, line: number): number {
  const { text, codes, separator, offsets, marks, row, width } = scan;
  const { start, values } = builder;
  let at = from;
  for (let j = 0; j < width; j++) {
    const first = at;
    let code = codes[at++];
    if (offsets[j] < 0) {
      while (code !== separator && code !== NEWLINE) code = codes[at++];
      if (offsets[j] === TEXT) row.cells[j] = text.slice(first, at - 1).trim();
    } else {
      const sign = code === MINUS ? -1 : 1;
      if (sign < 0) code = codes[at++];
      let whole = 0;
      let digits = 0;
      let decimals = 0;
      for (; code >= ZERO && code <= NINE; digits++) {
        whole = whole * 10 + (code - ZERO);
        code = codes[at++];
      }
      if (code === marks[j]) {
        for (code = codes[at++]; code >= ZERO && code <= NINE; decimals++) {
          whole = whole * 10 + (code - ZERO);
          code = codes[at++];
        }
      }
      digits += decimals;
      if (digits > 0 && digits <= EXACT_DIGITS && (code === separator || code === NEWLINE)) {
        values[start + offsets[j]] = (sign * whole) / POWERS[decimals];
      } else {
        while (code !== separator && code !== NEWLINE) code = codes[at++];
        const cell = text.slice(first, at - 1);
        if (marks[j] !== POINT || !LONG_NUMBER.test(cell)) return -1;
        values[start + offsets[j]] = Number(cell);
      }
    }
    if (code !== (j < width - 1 ? separator : NEWLINE)) return -1;
  }
  row.line = line;
  builder.endRow(row);
  return at;
}

/**
 * A line is plain if it has the table's width and every feature is a number written in digits. Any other
 * goes to `general`. A property test holds the two ways equal.
 */
export function readQuickly(
  piece: TextPiece,
  recipe: Recipe,
  builder: PieceBuilder,
  general: (piece: TextPiece) => void,
): void {
  const text = piece.text.endsWith("\n") ? piece.text : `${piece.text}\n`;
  const { width, firstLine, dialect } = recipe.table;
  const separator = (dialect as { separator: string }).separator.charCodeAt(0);
  const offsets = new Int32Array(width).fill(SKIPPED);
  const marks = new Int32Array(width).fill(-1);
  for (const position of textColumnsOf(recipe)) offsets[position] = TEXT;
  for (const { position, offset, mark } of recipe.columns) {
    offsets[position] = offset;
    if (mark !== "?" && mark.charCodeAt(0) !== separator) marks[position] = mark.charCodeAt(0);
  }
  const row = { cells: new Array<string>(width).fill(""), line: 0 };
  const scan: Scan = { text, codes: codesOf(text), separator, width, offsets, marks, row };

  let odd = 0;
  for (let from = 0, line = piece.line; from < text.length; line++) {
    const next = line >= firstLine ? readLine(scan, builder, from, line) : -1;
    // The general parser is slow to start, so it gets the whole rest of a piece that is mostly odd.
    const end =
      next >= 0 ? next : ++odd > 20 + (line - piece.line) / 8 ? text.length : text.indexOf("\n", from) + 1;
    if (next < 0) general({ text: text.slice(from, end), line });
    from = end;
  }
}
