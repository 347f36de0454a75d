import { isRecord } from "./options.ts";

/**
 * The dimensions of each numeric parameter, as in `{ means: ["classes", "features"] }`; `[]` is one number.
 * A dimension is a number, "classes", "features", "*" for any length, or a name of the plugin's own,
 * which must stand for the same length wherever it appears. Only a number lets a list be empty.
 */
export type Shapes = Readonly<Record<string, readonly (string | number)[]>>;

function isJson(value: unknown, depth = 0): boolean {
  if (value === null || typeof value !== "object") {
    return (
      value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)
    );
  }
  const entries = Array.isArray(value) ? [...value] : isRecord(value) && Object.values(value);
  return entries && depth < 500 && entries.every((entry) => isJson(entry, depth + 1));
}

function areFinite(values: readonly unknown[]): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** What is wrong with `parameters`, if anything. Those without a shape only have to survive JSON. */
export function shapeFault(
  parameters: unknown,
  shapes: Shapes,
  known: Record<string, number>,
): string | undefined {
  if (!isRecord(parameters)) return "the parameters are not an object";
  const sizes = new Map(Object.entries(known));
  const fits = (value: unknown, [size, ...inner]: readonly (string | number)[]): boolean => {
    if (size === undefined) return Number.isFinite(value);
    if (!Array.isArray(value)) return false;
    const wanted = typeof size === "number" ? size : (sizes.get(size) ?? (value.length || 1));
    if (value.length !== wanted) return false;
    if (typeof size === "string" && size !== "*") sizes.set(size, wanted);
    return inner.length > 0 ? [...value].every((entry) => fits(entry, inner)) : areFinite(value);
  };
  const misshapen = Object.keys(shapes).find((name) => !fits(parameters[name], shapes[name]));
  if (misshapen) return `${misshapen} is not ${shapes[misshapen].join(" × ") || "one"} finite number(s)`;
  const spoilt = Object.keys(parameters).find(
    (name) => !Object.hasOwn(shapes, name) && !isJson(parameters[name]),
  );
  return spoilt && `${spoilt} is not plain, finite JSON`;
}
