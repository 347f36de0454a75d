import { type Message, message } from "../messages/message.ts";
import { isRecord, isTypedArray } from "../records.ts";

/**
 * The dimensions of each numeric parameter, as in `{ means: ["classes", "features"] }`; `[]` is one number.
 * A dimension is a number, "classes", "features", "*" for any length, or a name of the plugin's own,
 * which must stand for the same length wherever it appears. Only a number or "?" lets a list be empty.
 * The innermost list may be a typed array, which is saved as an array.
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

function areFinite(values: ArrayLike<unknown> & { includes(value: number): boolean }): boolean {
  // A typed array holds only numbers, and searches millions of them much faster than a loop does.
  if (!Array.isArray(values)) return ![Number.NaN, Infinity, -Infinity].some((bad) => values.includes(bad));
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** What is wrong with `parameters`, if anything. Those without a shape only have to survive JSON. */
export function shapeMismatch(
  parameters: unknown,
  shapes: Shapes,
  known: Record<string, number>,
): Message | undefined {
  if (!isRecord(parameters)) return message("core.fault-not-object", "the parameters are not an object");
  const sizes = new Map(Object.entries(known));
  const fits = (value: unknown, [size, ...inner]: readonly (string | number)[]): boolean => {
    if (size === undefined) return Number.isFinite(value);
    if (!Array.isArray(value) && !isTypedArray(value)) return false;
    const wanted =
      typeof size === "number"
        ? size
        : (sizes.get(size) ?? (size === "?" ? value.length : value.length || 1));
    if (value.length !== wanted) return false;
    if (typeof size === "string" && size !== "*" && size !== "?") sizes.set(size, wanted);
    return inner.length > 0 ? [...value].every((entry) => fits(entry, inner)) : areFinite(value);
  };
  const misshapen = Object.keys(shapes).find((name) => !fits(parameters[name], shapes[name]));
  if (misshapen) {
    return message("core.fault-shape", "{name} is not {shape} finite number(s)", {
      name: misshapen,
      shape: shapes[misshapen].join(" × ") || 1,
    });
  }
  const name = Object.keys(parameters).find(
    (other) => !Object.hasOwn(shapes, other) && !isJson(parameters[other] ?? null),
  );
  return name ? message("core.fault-not-json", "{name} is not plain, finite JSON", { name }) : undefined;
}
