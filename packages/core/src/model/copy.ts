import { isTypedArray } from "../records.ts";

/**
 * A deep copy, many times quicker than structuredClone on matrices. Fields that are undefined are left out.
 * `finish` makes the last change to each new part.
 */
function copyWith<T>(value: T, finish: (part: object) => object): T {
  if (typeof value !== "object" || !value) return value;
  if (isTypedArray(value)) return finish(value.slice()) as T;
  if (!Array.isArray(value)) {
    const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
    return finish(Object.fromEntries(entries.map(([name, entry]) => [name, copyWith(entry, finish)]))) as T;
  }
  const isNested = value.some((entry) => typeof entry === "object");
  return finish(isNested ? value.map((entry) => copyWith(entry, finish)) : value.slice()) as T;
}

/** A copy as plain JSON, in which typed arrays are arrays. */
export function copyOf<T>(value: T): T {
  return copyWith(value, (part) => (isTypedArray(part) ? Array.from(part) : part));
}

/** Freezing an array of numbers boxes each one, which triples its memory. Longer ones are only copied. */
const MOST_FROZEN_NUMBERS = 1000;

function isWorthFreezing(part: object): boolean {
  if (!Array.isArray(part)) return !isTypedArray(part);
  return part.length <= MOST_FROZEN_NUMBERS || typeof part[0] !== "number";
}

/** What callers get in place of a model's own data, so that nothing they do can change its answers. */
export function frozenCopy<T>(value: T): T {
  return copyWith(value, (part) => (isWorthFreezing(part) ? Object.freeze(part) : part));
}
