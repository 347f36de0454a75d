import type { Dataset } from "@fisherkit/core";
import { sortClasses } from "@fisherkit/core/toolkit";
import { rowReaderFor } from "../formats/rows.ts";
import type { Piece } from "../table.ts";
import { PieceBuilder } from "./builder.ts";
import { allowsQuickReading, readQuickly } from "./quick.ts";
import { type Converted, type Counted, isInData, type Recipe } from "./recipe.ts";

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
  const general = (part: Piece): void => {
    for (const row of rowsIn(part)) builder.addRow(row);
  };
  if (quick && "text" in piece && allowsQuickReading(recipe, piece))
    readQuickly(piece, recipe, builder, general);
  else general(piece);
  return builder.finish();
}

/** The rows of a piece that are in the data. It knows only its own classes. */
export function datasetOf(
  { features, needsLabel }: Recipe,
  { values, states, codes, found }: Converted,
): Dataset {
  const rows = values.length / features.length;
  const data: Dataset = { kind: "dataset", values, rows, columns: features.length, features, classes: [] };
  if (!needsLabel || rows === 0) return data;
  const present = rows === codes.length ? codes : codes.filter((_, i) => isInData(states[i]));
  const classes = sortClasses(found.filter((_, code) => present.includes(code)));
  const places = found.map((label) => classes.indexOf(label));
  return { ...data, classes, labels: present.map((code) => places[code]) };
}

/** Converts pieces, perhaps several at once on other threads. Results are used in the file's order. */
export interface Converter<Result extends Counted = Converted> {
  convert(recipe: Recipe, piece: Piece): Promise<Result>;
  /** How many pieces may be under way. */
  readonly capacity: number;
}

export const thisThread: Converter = { convert: convertPiece, capacity: 1 };

export async function* convertAll<Result extends Counted>(
  recipe: Recipe,
  pieces: AsyncIterable<Piece> | Iterable<Piece>,
  converter: Converter<Result>,
): AsyncIterable<Result> {
  const underWay: Promise<Result>[] = [];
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
