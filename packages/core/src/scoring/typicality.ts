import type { BlockFunction } from "../data/rows.ts";
import type { Matrix, Vector } from "../linear/matrix.ts";
import { type Message, message } from "../messages/message.ts";
import type { Typicality } from "../plugin/contract.ts";
import { chiSquareTail, fTail } from "./distributions.ts";

function typicalityBy(
  distancesOf: BlockFunction,
  tailOf: (distance: number, k: number) => number,
): Typicality {
  return (block, chosen) => {
    const distances = distancesOf(block);
    const count = distances.length / block.rows;
    return Float64Array.from(chosen, (k, i) => tailOf(distances[i * count + k], k));
  };
}

/** Typicality for a Gaussian class whose true parameters are known: the chi-square tail of the squared distance. */
export function chiSquareTypicality(distancesOf: BlockFunction, degrees: number): Typicality {
  return typicalityBy(distancesOf, (distance) => chiSquareTail(distance, degrees));
}

function chanceBeyond(distance: number, [scale, numerator, denominator]: Vector): number {
  return denominator > 0
    ? fTail(scale * distance, numerator, denominator)
    : chiSquareTail(scale * distance, numerator);
}

/**
 * Typicality for Gaussian classes that were estimated from rows: the chance that a new row of the class
 * lies farther out. Without `tails` it is the reason why there is none.
 */
export function predictiveTypicality(
  tails: Matrix | undefined,
  distances: () => BlockFunction,
): Typicality | Message {
  if (tails) return typicalityBy(distances(), (distance, k) => chanceBeyond(distance, tails[k]));
  return message(
    "core.typicality-unknown",
    "This model has no typicality: its training rows were too few, or too alike, to tell how far a new row should lie. Train on more rows, or keep a few axes with kl-pca first.",
  );
}
