import { alignRows, matchColumns } from "../data/columns.ts";
import { type DataInput, type Dataset, dataset } from "../data/dataset.ts";
import { type Label, sortClasses } from "../data/labels.ts";
import { fail, listOf } from "../errors.ts";
import { subtract, type Vector } from "../linear/matrix.ts";
import { checkMomentsSize, type Moments, momentsOf, type Spread, widerSpread } from "./moments.ts";

/** scatter += weight · v·vᵀ, for a whole matrix or a diagonal. */
export function addOuter(scatter: Float64Array, vector: Vector, weight: number): void {
  const width = vector.length;
  for (let i = 0; i < width; i++) {
    const entry = vector[i];
    if (scatter.length === width) scatter[i] += weight * entry * entry;
    else for (let j = 0; j < width; j++) scatter[i * width + j] += weight * (entry * vector[j]);
  }
}

function addInto(total: Float64Array, part: Float64Array): Float64Array {
  for (let at = 0; at < total.length; at++) total[at] += part[at];
  return total;
}

/** The same moments with no more scatter than `spread`. */
export function narrowMoments<L extends Label>(moments: Moments<L>, spread: Spread): Moments<L> {
  if (spread === moments.spread) return moments;
  if (widerSpread(moments.spread, spread) !== moments.spread) {
    fail("BAD_MOMENTS", `These moments keep "${moments.spread}" scatter, but "${spread}" is needed.`);
  }
  const width = moments.features.length;
  const scatters = {
    none: () => [],
    diagonal: () =>
      moments.scatters.map((all) => new Float64Array(width).map((_, j) => all[j * (width + 1)])),
    pooled: () => [moments.scatters.reduce(addInto, new Float64Array(width * width))],
    class: () => moments.scatters,
  }[spread]();
  return { ...moments, spread, scatters };
}

function withFeatureOrder<L extends Label>(moments: Moments<L>, features: readonly string[]): Moments<L> {
  const width = features.length;
  if (width === moments.features.length && features.every((name, j) => name === moments.features[j]))
    return moments;
  const places = matchColumns(features, moments.features);
  if (width !== moments.features.length || places.includes(-1)) {
    fail("BAD_MOMENTS", `Moments of ${listOf(moments.features)} cannot join moments of ${listOf(features)}.`);
  }
  const source = (at: number): number =>
    moments.spread === "diagonal" ? places[at] : places[Math.floor(at / width)] * width + places[at % width];
  return {
    ...moments,
    features,
    means: moments.means.map((mean) => places.map((place) => mean[place])),
    scatters: moments.scatters.map((scatter) => scatter.map((_, at) => scatter[source(at)])),
  };
}

/** The moments of all the parts' rows together. Classes and features are matched by name. */
export function mergeMoments<L extends Label>(first: Moments<L>, ...others: Moments<L>[]): Moments<L> {
  const parts = [first, ...others];
  const classes = sortClasses(parts.flatMap((part) => part.classes));
  if (classes.length > 0 && parts.some((part) => part.classes.length === 0 && part.counts[0] > 0)) {
    fail("BAD_MOMENTS", "Moments with labels cannot join moments without.");
  }
  const spread =
    (["class", "pooled", "diagonal"] as const).find((kept) =>
      parts.every((part) => widerSpread(part.spread, kept) === part.spread),
    ) ?? "none";
  const width = first.features.length;
  const groups = classes.length || 1;
  checkMomentsSize(width, groups, spread);
  const places = new Map(classes.map((label, k) => [label, k]));
  const counts = new Array<number>(groups).fill(0);
  const means: Vector[] = counts.map(() => first.features.map(() => 0));
  const scatters = (spread === "none" ? [] : spread === "pooled" ? [0] : counts).map(
    () => new Float64Array(spread === "diagonal" ? width : width * width),
  );
  for (const given of parts) {
    const part = withFeatureOrder(narrowMoments(given, spread), first.features);
    if (spread === "pooled") addInto(scatters[0], part.scatters[0]);
    for (const [from, count] of part.counts.entries()) {
      if (count === 0) continue;
      const k = places.get(part.classes[from]) ?? 0;
      const scatter = scatters[spread === "pooled" ? 0 : k];
      // The update of Chan, Golub and LeVeque only ever adds, so one wild value cannot cancel the rest.
      const gap = subtract(part.means[from], means[k]);
      const share = count / (counts[k] + count);
      if (scatter && spread !== "pooled") addInto(scatter, part.scatters[from]);
      if (scatter && counts[k] > 0) addOuter(scatter, gap, counts[k] * share);
      means[k] = means[k].map((mean, j) => mean + share * gap[j]);
      counts[k] += count;
    }
  }
  return { ...first, classes, spread, counts, means, scatters };
}

/** New moments that also cover a batch of rows, which may bring weights and new classes. */
export function addRows<L extends Label>(moments: Moments<L>, batch: DataInput<L> | Dataset<L>): Moments<L> {
  const data = dataset(batch);
  const aligned = data.rows > 0 && {
    ...data,
    ...alignRows(data, moments.features),
    features: moments.features,
  };
  return aligned ? mergeMoments(moments, momentsOf(aligned, moments.spread)) : moments;
}
