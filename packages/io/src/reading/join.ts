import { type Dataset, fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { joinRows } from "@fisherkit/core/toolkit";
import { MAX_HELD_BYTES } from "../limits.ts";

const MOST_VALUES = MAX_HELD_BYTES / Float64Array.BYTES_PER_ELEMENT;

/** Past this many values, rows are held in single precision for as long as that changes none of them. */
const LARGE = 2 ** 22;

function fitsSinglePrecision(values: ArrayLike<number>): boolean {
  for (let at = 0; at < values.length; at++) if (Math.fround(values[at]) !== values[at]) return false;
  return true;
}

/**
 * Joins pieces as they come, so that the rows are never held twice. Room that is not written to takes no
 * memory, so `likelyValues` may be generous.
 */
export async function joinPieces(pieces: AsyncIterable<Dataset>, likelyValues: number): Promise<Dataset> {
  const withoutValues: Dataset[] = [];
  let isSingle = likelyValues > LARGE;
  let values: Float32Array | Float64Array = new Float64Array(0);
  let size = 0;
  for await (const piece of pieces) {
    const needed = size + piece.values.length;
    if (needed > MOST_VALUES) {
      fail(
        "TOO_LARGE",
        message(
          "io.rows-too-large",
          "The rows are past the limit of 2 GiB for work that must hold them all.",
        ),
      );
    }
    const mustWiden = isSingle && !fitsSinglePrecision(piece.values);
    if (mustWiden) isSingle = false;
    if (mustWiden || needed > values.length) {
      const length = Math.min(MOST_VALUES, needed <= likelyValues ? likelyValues : 2 * needed);
      const larger = isSingle ? new Float32Array(length) : new Float64Array(length);
      larger.set(values.subarray(0, size));
      values = larger;
    }
    values.set(piece.values, size);
    size = needed;
    withoutValues.push({ ...piece, values: new Float64Array(0), columns: 0 });
  }
  const data = joinRows(withoutValues);
  // Sending a view to another thread copies its whole buffer.
  const isSnug = size >= 0.75 * values.length;
  return {
    ...data,
    columns: data.features.length,
    values: isSnug ? values.subarray(0, size) : values.slice(0, size),
  };
}
