import { rowReaderFor } from "../formats/open.ts";
import type { Piece } from "../table.ts";
import { PieceBuilder } from "./builder.ts";
import { allowsQuickReading, readQuickly } from "./quick.ts";
import type { Converted, Recipe } from "./recipe.ts";

function mostRowsIn(piece: Piece): number {
  if ("rows" in piece) return piece.rows.length;
  let lines = 1;
  for (let at = piece.text.indexOf("\n"); at >= 0; at = piece.text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** Turns one piece of a table into numbers. It depends on nothing else, so any thread can do it. */
export async function convertPiece(recipe: Recipe, piece: Piece, quick = true): Promise<Converted> {
  const rowsIn = await rowReaderFor(recipe.table);
  const builder = new PieceBuilder(recipe, mostRowsIn(piece));
  const targets = builder.targets.flatMap((target) => target ?? []);
  const { label, keep } = recipe;
  const general = (part: Piece): void => {
    for (const { cells, line } of rowsIn(part)) {
      for (const target of targets) builder.put(target, cells[target.position], line);
      builder.endRow(
        line,
        label && cells[label.position],
        keep.length > 0 ? keep.map((j) => cells[j]) : undefined,
      );
    }
  };
  if (quick && "text" in piece && allowsQuickReading(recipe, piece))
    readQuickly(piece, recipe, builder, general);
  else general(piece);
  return builder.finish();
}

/** Converts pieces, perhaps several at once on other threads. Results are used in the file's order. */
export interface Converter {
  convert(recipe: Recipe, piece: Piece): Promise<Converted>;
  /** How many pieces may be under way. */
  readonly capacity: number;
}

export const thisThread: Converter = { convert: convertPiece, capacity: 1 };

export async function* convertAll(
  recipe: Recipe,
  pieces: AsyncIterable<Piece> | Iterable<Piece>,
  converter: Converter,
): AsyncIterable<Converted> {
  const underWay: Promise<Converted>[] = [];
  try {
    for await (const piece of pieces) {
      const converted = converter.convert(recipe, piece);
      // Its failure is reported when its turn comes.
      converted.catch(() => {});
      if (underWay.push(converted) < converter.capacity) continue;
      yield await underWay[0];
      underWay.shift();
    }
  } catch (error) {
    // The first fault in the file is the one to report, however far ahead the reading ran.
    for (const earlier of underWay) await earlier;
    throw error;
  }
  for (const converted of underWay) yield await converted;
}
