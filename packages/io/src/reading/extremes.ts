// Finds a code for missing, such as -999, that nobody declared: a repeated value far outside the rest.

/** For each feature and each end of its range: the outermost value, its count, and the next value inwards. */
const END = 3;
const ENTRY = 2 * END;

/** The upper end is kept negated, so that both are handled as a lower one. */
export function noExtremes(features: number): Float64Array {
  return new Float64Array(features * ENTRY).fill(Infinity);
}

function note(extremes: Float64Array, at: number, value: number, count: number): void {
  if (value < extremes[at]) {
    extremes[at + 2] = extremes[at];
    extremes[at] = value;
    extremes[at + 1] = count;
  } else if (value === extremes[at]) extremes[at + 1] += count;
  else if (value < extremes[at + 2]) extremes[at + 2] = value;
}

/** Looks at every `step`th row. */
export function extremesOf(values: Float64Array, features: number, step: number): Float64Array {
  const extremes = noExtremes(features);
  for (let start = 0; start < values.length; start += step * features) {
    for (let j = 0; j < features; j++) {
      note(extremes, j * ENTRY, values[start + j], 1);
      note(extremes, j * ENTRY + END, -values[start + j], 1);
    }
  }
  return extremes;
}

export function addExtremes(total: Float64Array, more: Float64Array): void {
  for (let at = 0; at < more.length; at += END) {
    note(total, at, more[at], more[at + 1]);
    note(total, at, more[at + 2], 0);
  }
}

/** How many times the range of the other values a code must lie beyond them. */
const FAR = 2;

/** The value that repeats far outside a feature's others, if one does. */
export function farValue(extremes: Float64Array, feature: number): number | undefined {
  const [lower, upper] = [0, END].map((end) => extremes.subarray(feature * ENTRY + end).subarray(0, END));
  const isFar = ([value, count, next]: Float64Array, [opposite, , nextOpposite]: Float64Array): boolean =>
    count > 1 && next < -nextOpposite && next - value > FAR * (-opposite - next);
  return isFar(lower, upper) ? lower[0] : isFar(upper, lower) ? -upper[0] : undefined;
}
