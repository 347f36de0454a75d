import type { Row, TextPiece } from "../table.ts";

/** What the caller knows that helps to read a file. */
export interface Hints {
  /** The columns that it will look for. They tell a header from a row, and a sparse file may not mention them. */
  readonly expected?: readonly string[];
  readonly isListOfLabels?: boolean;
  readonly needsFolderLabels?: boolean;
}

/** A decoded file, as the readers of text formats see it. */
export interface TextFile {
  readonly name: string;
  /** Its first lines. */
  readonly head: string;
  pieces(mostRows: number, cutting?: { separator?: string; skip?: number }): AsyncIterable<TextPiece>;
}

const SAMPLE_LENGTH = 2 ** 20;
const SAMPLE_CELLS = 2 ** 20;
const LEAST_SAMPLE_ROWS = 20;

/** Of a longer file, this many rows are sample enough. */
const ENOUGH_ROWS = 1000;

/** All the rows of a file of up to about 1 MiB, or the first rows of a longer one. */
export async function sampleOf<R extends Row>(
  pieces: AsyncIterable<TextPiece>,
  rowsOf: (piece: TextPiece) => Iterable<R>,
): Promise<{ rows: R[]; isWhole: boolean }> {
  const first: TextPiece[] = [];
  let length = 0;
  let isShort = true;
  for await (const piece of pieces) {
    isShort =
      length < SAMPLE_LENGTH ||
      (piece.line - first[0].line < LEAST_SAMPLE_ROWS && length < 8 * SAMPLE_LENGTH);
    if (!isShort) break;
    first.push(piece);
    length += piece.text.length;
  }
  const rows: R[] = [];
  let cells = 0;
  for (const piece of first) {
    if (!isShort && rows.length >= ENOUGH_ROWS) break;
    for (const row of rowsOf(piece)) {
      if (cells > SAMPLE_CELLS && rows.length >= LEAST_SAMPLE_ROWS) return { rows, isWhole: false };
      rows.push(row);
      cells += row.cells.length;
    }
  }
  return { rows, isWhole: isShort };
}
