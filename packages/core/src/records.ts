import { fail } from "./errors.ts";
import { message, show } from "./messages/message.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function isTypedArray(value: unknown): value is Float64Array {
  return ArrayBuffer.isView(value);
}

/** A misspelt key would otherwise be ignored. `what` is the name, in code, of what takes the object. */
export function refuseUnknownKeys(given: unknown, allowed: readonly string[], what: string): void {
  if (!isRecord(given)) {
    fail(
      "BAD_OPTION",
      message("core.options-not-object", "The options of {what} must be an object, not {value}.", {
        what,
        value: show(given),
      }),
    );
  }
  const unknown = Object.keys(given).find((key) => !allowed.includes(key));
  if (unknown === undefined) return;
  fail(
    "BAD_OPTION",
    message(
      "core.unknown-option",
      "{what} has no option {name}. It takes {count, plural, =0 {none} other {{allowed}}}.",
      { what, name: show(unknown), count: allowed.length, allowed },
    ),
  );
}
