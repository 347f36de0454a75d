import { fail, show } from "../errors.ts";
import { flatten, type Matrix, unflatten, type Vector } from "../linear/matrix.ts";
import { copyOf } from "../model/copy.ts";
import { readDescription } from "../model/saved.ts";
import { shapeFault } from "../plugin/shapes.ts";
import { checkMomentsSize, type Moments, type Spread } from "./moments.ts";

export const MOMENTS_FORMAT = 1;

export interface SavedMoments extends Omit<Moments, "kind" | "scatters" | "absent"> {
  readonly fisherkit: "moments";
  readonly format: number;
  readonly scatters: readonly Matrix[];
}

export function saveMoments({
  features,
  classes,
  schema,
  spread,
  counts,
  means,
  scatters,
}: Moments): SavedMoments {
  return copyOf({
    fisherkit: "moments",
    format: MOMENTS_FORMAT,
    features,
    classes,
    schema,
    spread,
    counts,
    means,
    scatters: scatters.map((scatter) => unflatten(scatter, features.length)),
  });
}

const SCATTER_SHAPES: Record<Spread, readonly (string | number)[]> = {
  none: [0],
  diagonal: ["groups", 1, "features"],
  pooled: [1, "features", "features"],
  class: ["groups", "features", "features"],
};

function isScatter(scatter: Matrix): boolean {
  if (scatter.length === 1) return scatter[0].every((entry) => entry >= 0);
  return scatter.every((row, i) => row[i] >= 0 && row.every((entry, j) => entry === scatter[j][i]));
}

export function loadMoments(json: unknown): Moments {
  const refuse = (why: string): never => fail("BAD_MOMENTS", `These moments cannot be loaded: ${why}.`);
  const described = readDescription(json, "moments", MOMENTS_FORMAT, refuse);
  const { spread, counts, means, scatters } = json as SavedMoments;
  if (typeof spread !== "string" || !Object.hasOwn(SCATTER_SHAPES, spread))
    refuse(`spread is ${show(spread)}`);
  const sizes = { features: described.features.length, groups: described.classes.length || 1 };
  checkMomentsSize(sizes.features, sizes.groups, spread);
  const shapes = { counts: ["groups"], means: ["groups", "features"], scatters: SCATTER_SHAPES[spread] };
  const fault = shapeFault({ counts, means, scatters }, shapes, sizes);
  if (fault) refuse(fault);
  if (counts.some((count) => count < 0)) refuse("a count is negative");
  if (!scatters.every(isScatter)) refuse("a scatter matrix is not symmetric, or has a negative variance");
  return {
    kind: "moments",
    ...described,
    spread,
    counts: [...counts],
    means: means.map((mean: Vector) => [...mean]),
    scatters: scatters.map(flatten),
  };
}
