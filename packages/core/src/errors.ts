/** Codes are stable, so programs can rely on them. Messages are for people and may change. */
export type ErrorCode =
  | "BAD_ROWS"
  | "BAD_LABELS"
  | "BAD_OPTION"
  | "BAD_PIPELINE"
  | "BAD_PLUGIN"
  | "BAD_MODEL"
  | "BAD_MOMENTS"
  | "BAD_FILE"
  | "BAD_ENCODING"
  | "BAD_COLUMN"
  | "UNKNOWN_METHOD"
  | "UNSUITABLE_DATA"
  | "SINGULAR"
  | "OUT_OF_RANGE"
  | "TOO_LARGE";

export interface FisherkitError extends Error {
  readonly name: "FisherkitError";
  readonly code: ErrorCode;
}

/** Refuses bad input. The message names the place and the remedy. */
export function fail(code: ErrorCode, message: string): never {
  throw Object.assign(new Error(message), { name: "FisherkitError", code });
}

/** Judged by name, so that it holds for errors from another copy of core. */
export function isFisherkitError(error: unknown): error is FisherkitError {
  return (error as Error | undefined)?.name === "FisherkitError";
}

/** A value as a message shows it: text in quotes, and cut short. */
export function show(value: unknown): string {
  const text = String(typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** Names for a message, of which only the first few are spelt out. */
export function listOf(names: readonly unknown[], most = 12): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
