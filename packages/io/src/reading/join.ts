import { type Dataset, fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { joinRows } from "@fisherkit/core/toolkit";
import { MAX_HELD_BYTES } from "../limits.ts";

const MOST_VALUES = MAX_HELD_BYTES / Float64Array.BYTES_PER_ELEMENT;

/**
 * Joins pieces as they come, so that the rows are never held twice. Room that is not written to takes no
 * memory, so `likelyValues` may be generous.
 */
export async function joinPieces(pieces: AsyncIterable<Dataset>, likelyValues: number): Promise<Dataset> {
  const withoutValues: Dataset[] = [];
  let values = new Float64Array(0);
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
    if (needed > values.length) {
      const larger = new Float64Array(
        Math.min(MOST_VALUES, needed <= likelyValues ? likelyValues : 2 * needed),
      );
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
