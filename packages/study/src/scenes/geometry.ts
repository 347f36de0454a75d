import type { Matrix, Vector } from "@fisherkit/core";
import { cholesky, tabulate } from "@fisherkit/core/toolkit";

export type Point = readonly [number, number];
export type Range = readonly [number, number];

export interface Frame {
  readonly x: Range;
  readonly y: Range;
}

/** The width of every plane's frame over its height. */
export const ASPECT = 4 / 3;

export function rangeOf(values: Vector, padding = 0.06): Range {
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  const high = values.reduce((most, value) => Math.max(most, value), -Infinity);
  const margin = (high - low) * padding || (padding && (Math.abs(low) * 0.1 || 1));
  return [low - margin, high + margin];
}

export const spanOf = ([low, high]: Range): number => high - low;

/** `count` values from one end of a range to the other. */
export function evenlySpaced(range: Range, count: number): number[] {
  return tabulate(count, (i) => range[0] + (spanOf(range) * i) / (count - 1));
}

export interface Framing {
  readonly aspect?: number;
  /** Whether a unit is as long across as up. By default it is, unless that would squash the rows. */
  readonly equal?: boolean;
  /** Used as it is, so that the picture holds still while its rows are edited. */
  readonly frame?: Frame;
}

export function frameOf(points: readonly Vector[], { aspect = ASPECT, equal, frame }: Framing = {}): Frame {
  if (frame) return frame;
  const [x, y] = [0, 1].map((j) => rangeOf(points.map((point) => point[j])));
  const stretch = spanOf(x) / spanOf(y) / aspect;
  if (!(equal ?? (stretch > 0.4 && stretch < 2))) return { x, y };
  const widen = ([low, high]: Range, factor: number): Range => {
    const extra = ((high - low) * (Math.max(1, factor) - 1)) / 2;
    return [low - extra, high + extra];
  };
  return { x: widen(x, 1 / stretch), y: widen(y, stretch) };
}

/** The points at a Mahalanobis distance of one. */
export function ellipseOf(mean: Vector, covariance: Matrix): Point[] {
  const [a = [0, 0], b = [0, 0]] = cholesky(covariance).root();
  return evenlySpaced([0, 2 * Math.PI], 61).map((angle): Point => {
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    return [mean[0] + cosine * a[0] + sine * b[0], mean[1] + cosine * a[1] + sine * b[1]];
  });
}
