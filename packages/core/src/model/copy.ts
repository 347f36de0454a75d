/** A deep copy of plain JSON, many times quicker than structuredClone on matrices. `finish` sees each new part. */
export function copyOf<T>(value: T, finish: (part: object) => object = (part) => part): T {
  if (typeof value !== "object" || !value) return value;
  if (!Array.isArray(value)) {
    return finish(
      Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, copyOf(entry, finish)])),
    ) as T;
  }
  return finish(
    value.some((entry) => typeof entry === "object")
      ? value.map((entry) => copyOf(entry, finish))
      : value.slice(),
  ) as T;
}
