import { type DataInput, type Dataset, type Described, dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { checkValues } from "../data/rows.ts";
import { fail } from "../errors.ts";
import { classMeans, scattersOf, squaresOf } from "../kernels/sums.ts";
import { checkLimit, LARGEST_VALUE, MAX_MOMENT_BYTES, MAX_SCATTER_FEATURES } from "../limits.ts";
import { type Matrix, unflatten, type Vector } from "../linear/matrix.ts";

/**
 * How much scatter is kept: none, each class's diagonal, one matrix summed over the classes, or a
 * matrix for each class, from which the others follow.
 */
export type Spread = "none" | "diagonal" | "pooled" | "class";

/** Each class's count, mean and scatter. Data without labels is one group, with no class. */
export interface Moments<L extends Label = Label> extends Described<L> {
  readonly kind: "moments";
  readonly spread: Spread;
  readonly counts: Vector;
  readonly means: Matrix;
  /** Σ (x − mₖ)(x − mₖ)ᵀ, row-major, as `spread` says. */
  readonly scatters: readonly Float64Array[];
}

export function isMoments<L extends Label>(data: DataInput<L> | Dataset<L> | Moments<L>): data is Moments<L> {
  return (data as Moments | undefined)?.kind === "moments";
}

/** The least spread that serves both. */
export function widerSpread(a: Spread, b: Spread): Spread {
  return a === b || b === "none" ? a : a === "none" ? b : "class";
}

/** Refuses moments past the limits. `copies` is how many sets are held at once. */
export function checkMomentsSize(features: number, groups: number, spread: Spread, copies = 1): void {
  const matrices = { none: 0, diagonal: 0, pooled: 1, class: groups }[spread];
  if (matrices > 0) checkLimit(features, MAX_SCATTER_FEATURES, "features in a covariance matrix");
  const bytes = 8 * copies * features * Math.max(groups, matrices * features);
  checkLimit(Math.ceil(bytes / 2 ** 20), MAX_MOMENT_BYTES / 2 ** 20, "MiB of means and scatter");
}

/** The moments of some rows. Scatter is summed about the means, so a large offset costs no accuracy. */
export function momentsOf<L extends Label = Label>(
  input: DataInput<L> | Dataset<L>,
  spread: Spread = "class",
): Moments<L> {
  const data = dataset(input);
  const { features, classes, absent, schema, columns } = data;
  if (columns === 0) fail("BAD_ROWS", "There are no rows to learn from.");
  const groups = classes.length || 1;
  checkMomentsSize(columns, groups, spread);
  const { counts, means } = classMeans(data, groups);
  const scatters =
    spread === "none"
      ? []
      : spread === "diagonal"
        ? squaresOf(data, means)
        : scattersOf(data, means, spread === "pooled");
  // A bad value spoils a mean or a variance, so the rows need searching only then.
  const step = spread === "diagonal" ? 1 : columns + 1;
  const isSound = (scatter: Float64Array): boolean =>
    features.every((_, j) => scatter[j * step] < LARGEST_VALUE ** 2);
  if (!means.every((mean) => Math.abs(mean) <= LARGEST_VALUE) || !scatters.every(isSound)) checkValues(data);
  return {
    kind: "moments",
    features,
    classes,
    absent,
    schema,
    spread,
    counts: [...counts],
    means: unflatten(means, columns),
    scatters,
  };
}
