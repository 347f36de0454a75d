import { parentPort } from "node:worker_threads";
import { isFisherkitError } from "@fisherkit/core";
import { type Converted, convertPiece, type Piece, type Recipe } from "@fisherkit/io";

export interface Job {
  readonly id: number;
  readonly recipe: Recipe;
  readonly piece: Piece;
}

export type Answer = { readonly id: number } & (
  | { converted: Converted }
  | { refusal: { code: string; message: string } }
);

parentPort?.on("message", async ({ id, recipe, piece }: Job) => {
  try {
    const converted = await convertPiece(recipe, piece);
    const buffers = [converted.values, converted.lines, converted.codes].map(
      ({ buffer }) => buffer as ArrayBuffer,
    );
    parentPort?.postMessage({ id, converted }, buffers);
  } catch (error) {
    // A cloned error would lose its code.
    if (!isFisherkitError(error)) throw error;
    parentPort?.postMessage({ id, refusal: { code: error.code, message: error.message } });
  }
});
