import { fail, listOf, show } from "../errors.ts";
import type { Dataset } from "./dataset.ts";
import { type Rows, type RowsInput, toRows } from "./rows.ts";

/** Names that differ only in letter case, spacing or how accents are composed have the same key. */
export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

/** The place of each wanted name among `names`, or −1. An exact match wins. */
export function matchColumns(wanted: readonly string[], names: readonly string[]): number[] {
  const exact = new Map(names.map((name, j) => [name, j]));
  const claimed = new Set(wanted);
  const loose = new Map(names.map((name, j) => [claimed.has(name) || nameKey(name), j]));
  return wanted.map((name) => exact.get(name) ?? loose.get(nameKey(name)) ?? -1);
}

function areNumbered(names: readonly string[]): boolean {
  return names.every((name, j) => name === `x${j + 1}`);
}

/** The rows of `x` with the given features in order: by name where both sides have names, else by position. */
export function alignRows(x: RowsInput | Dataset, features: readonly string[]): Rows {
  const given = toRows(x);
  const names = (x as Dataset).features ?? [];
  const places = areNumbered(names) ? [] : matchColumns(features, names);
  const missing = features.find((_, j) => places[j] < 0);
  if (missing !== undefined && !areNumbered(features)) {
    fail("BAD_COLUMN", `There is no feature ${show(missing)} among ${listOf(names)}.`);
  }
  const columns = features.length;
  if (
    places.length === 0 ||
    missing !== undefined ||
    places.every((place, j) => place === j && given.columns === columns)
  ) {
    if (given.rows > 0 && given.columns !== columns) {
      fail(
        "BAD_ROWS",
        `The rows have ${given.columns} values, but there are ${columns} features: ${listOf(features)}.`,
      );
    }
    return { ...given, columns };
  }
  const values = new Float64Array(given.rows * columns).map(
    (_, at) => given.values[Math.floor(at / columns) * given.columns + places[at % columns]],
  );
  return { values, rows: given.rows, columns };
}
