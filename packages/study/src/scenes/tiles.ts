// Rows as grey pictures.
import type { Described, Vector } from "@fisherkit/core";
import { type Range, rangeOf, spanOf } from "./geometry.ts";
import type { Subject } from "./subject.ts";

export interface Tile {
  /** Lines of text below it. */
  readonly labels: readonly string[];
  /** From 0 for black to 255 for white, line by line. */
  readonly grey: Uint8ClampedArray;
}

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** Pictures of one size. Those of a group stay side by side. */
export interface PicturesScene extends PictureSize {
  readonly kind: "pictures";
  readonly title: string;
  readonly groups: readonly (readonly Tile[])[];
  readonly notes: readonly string[];
}

/** Only where the features are all the pixels of a picture. */
export function pictureSizeOf({ schema, features }: Described): PictureSize | undefined {
  const { picture } = (schema ?? {}) as { picture?: PictureSize };
  return picture && picture.width * picture.height === features.length ? picture : undefined;
}

/** A figure draws no picture larger than this, so more pixels would only swell the report. */
const LONGEST_SIDE = 160;

/** How many pixels along each side become one. */
const reductionOf = ({ width, height }: PictureSize): number =>
  Math.ceil(Math.max(width, height) / LONGEST_SIDE);

export function reducedSize(size: PictureSize): PictureSize {
  const step = reductionOf(size);
  return { width: Math.ceil(size.width / step), height: Math.ceil(size.height / step) };
}

export function tileOf(size: PictureSize, values: Vector, greys: Range, ...labels: string[]): Tile {
  const step = reductionOf(size);
  const { width, height } = reducedSize(size);
  const [sums, counts] = [new Float64Array(width * height), new Int32Array(width * height)];
  for (let at = 0; at < values.length; at++) {
    const pixel = Math.floor(at / size.width / step) * width + Math.floor((at % size.width) / step);
    sums[pixel] += values[at] - greys[0];
    counts[pixel]++;
  }
  const factor = 255 / (spanOf(greys) || 1);
  return {
    labels,
    grey: new Uint8ClampedArray(sums.map((total, pixel) => (factor * total) / counts[pixel])),
  };
}

/** The values that are drawn black and white, which are the same for all rows and means. */
export function greysOf({ rows: { values }, moments }: Subject): Range {
  let [black, white] = rangeOf(moments.means[0], 0);
  for (let at = 0; at < values.length; at++) {
    if (values[at] < black) black = values[at];
    if (values[at] > white) white = values[at];
  }
  return [black, white];
}
