import type { Vector } from "../linear/matrix.ts";
import type { Transform } from "./types.ts";

export interface Narrowed {
  /** The inputs that are read, if that is not all of them. */
  readonly columns?: readonly number[];
  /** What is left to do to those inputs. */
  readonly transforms: readonly Transform[];
}

/** Moves each `pick` that comes before any projection to the front, so that unused columns need not exist. */
export function narrowTransforms(transforms: readonly Transform[]): Narrowed {
  let columns: readonly number[] | undefined;
  let narrowed: Transform[] = [];
  for (const transform of transforms) {
    if (transform.kind !== "pick" || narrowed.some(({ kind }) => kind === "project")) {
      narrowed.push(transform);
      continue;
    }
    const kept = (vector: Vector): number[] => transform.columns.map((column) => vector[column]);
    columns = columns ? kept(columns) : transform.columns;
    narrowed = narrowed.map((earlier): Transform => {
      if (earlier.kind === "fill") return { kind: "fill", values: kept(earlier.values) };
      return earlier.kind === "scale"
        ? { kind: "scale", centre: kept(earlier.centre), factors: kept(earlier.factors) }
        : earlier;
    });
  }
  return { columns, transforms: narrowed };
}
