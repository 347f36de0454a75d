import { type AffineMap, classCovariances, type Dataset, projector } from "@fisherkit/core";
import { projectMoments, unflatten } from "@fisherkit/core/toolkit";
import { ellipseOf, type Frame, type Framing, frameOf, type Point } from "./geometry.ts";
import { type Subject, sampleNumbers } from "./subject.ts";

const MOST_DOTS = 1200;

/** Rows and classes as they fall on two axes. */
export interface Cloud {
  readonly labels: readonly [string, string];
  readonly frame: Frame;
  /** `row` counts among all the rows of the data. */
  readonly dots: readonly { readonly at: Point; readonly k: number; readonly row: number }[];
  readonly means: readonly Point[];
  /** Each class's outline at one standard deviation. */
  readonly ellipses: readonly (readonly Point[])[];
}

export function projectRows({ values, rows, columns }: Dataset, { centre, axes }: AffineMap): number[][] {
  const block = {
    values: values instanceof Float64Array ? values : Float64Array.from(values),
    rows,
    columns,
  };
  return rows > 0 ? unflatten(projector(centre, axes)(block).values, axes.length) : [];
}

export function cloudOf(
  { moments, rows, rowNumbers }: Subject,
  map: AffineMap,
  labels: readonly [string, string],
  framing?: Framing,
): Cloud {
  const points = projectRows(rows, map);
  const dots = Array.from(sampleNumbers(rows.rows, MOST_DOTS), (row) => ({
    at: [points[row][0], points[row][1]] as const,
    k: rows.labels?.[row] ?? 0,
    row: rowNumbers?.[row] ?? row,
  }));
  const projected = projectMoments(moments, map, moments.spread === "class" ? "class" : "none");
  const means = projected.means.map(([across, up]): Point => [across, up]);
  const ellipses =
    projected.spread === "class"
      ? classCovariances(projected).map((covariance, k) => ellipseOf(means[k], covariance))
      : [];
  const frame = frameOf([...dots.map(({ at }) => at), ...means, ...ellipses.flat()], framing);
  return { labels, dots, means, ellipses, frame };
}
