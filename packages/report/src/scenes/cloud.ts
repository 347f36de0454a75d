import {
  type AffineMap,
  classCovariances,
  type Dataset,
  type Matrix,
  projector,
  type Vector,
} from "@fisherkit/core";
import { cholesky, projectMoments, tabulate, unflatten } from "@fisherkit/core/toolkit";
import { MOST_DOTS, type Subject, sampleNumbers } from "./subject.ts";

export type Point = readonly [number, number];
export type Range = readonly [number, number];

export interface Frame {
  readonly x: Range;
  readonly y: Range;
}

/** Rows and classes as they fall on two axes. */
export interface Cloud {
  readonly labels: readonly [string, string];
  readonly frame: Frame;
  /** `row` counts among the subject's rows. */
  readonly dots: readonly { readonly at: Point; readonly k: number; readonly row: number }[];
  readonly means: readonly Point[];
  /** Each class's outline at one standard deviation. */
  readonly ellipses: readonly (readonly Point[])[];
}

/** The width of every plane's frame over its height. */
export const ASPECT = 4 / 3;

export function projectRows({ values, rows, columns }: Dataset, { centre, axes }: AffineMap): number[][] {
  return unflatten(
    projector(centre, axes)({ values: Float64Array.from(values), rows, columns }).values,
    axes.length,
  );
}

export function ellipseOf(mean: Vector, covariance: Matrix): Point[] {
  const [a = [0, 0], b = [0, 0]] = cholesky(covariance).root();
  return tabulate(61, (step): Point => {
    const [cosine, sine] = [Math.cos((step * Math.PI) / 30), Math.sin((step * Math.PI) / 30)];
    return [mean[0] + cosine * a[0] + sine * b[0], mean[1] + cosine * a[1] + sine * b[1]];
  });
}

export function rangeOf(values: Vector, padding = 0.06): Range {
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  const high = values.reduce((most, value) => Math.max(most, value), -Infinity);
  const margin = (high - low) * padding || (padding && (Math.abs(low) * 0.1 || 1));
  return [low - margin, high + margin];
}

export const spanOf = ([low, high]: Range): number => high - low;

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

export function cloudOf(
  { moments, rows }: Subject,
  map: AffineMap,
  labels: readonly [string, string],
  framing?: Framing,
): Cloud {
  const points = projectRows(rows, map);
  const dots = Array.from(sampleNumbers(rows.rows, MOST_DOTS), (row) => ({
    at: points[row] as unknown as Point,
    k: rows.labels?.[row] ?? 0,
    row,
  }));
  const projected = projectMoments(moments, map, moments.spread === "class" ? "class" : "none");
  const means = projected.means as readonly Point[];
  const ellipses =
    projected.spread === "class"
      ? classCovariances(projected).map((covariance, k) => ellipseOf(means[k], covariance))
      : [];
  return {
    labels,
    dots,
    means,
    ellipses,
    frame: frameOf([...dots.map(({ at }) => at), ...ellipses.flat()], framing),
  };
}
