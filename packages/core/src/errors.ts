import type { Text } from "./messages/message.ts";
import { english } from "./messages/wording.ts";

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
  /** The message as data, of which `message` is the English. */
  readonly detail: Text;
}

/** An error as plain data, which can go to another thread. */
export type Refusal = Pick<FisherkitError, "code" | "message" | "detail">;

/** Refuses bad input. The message names the place and the remedy. */
export function fail(code: ErrorCode, detail: Text): never {
  throw Object.assign(new Error(english(detail)), { name: "FisherkitError", code, detail });
}

/** A plugin may bring an older core, whose errors have only their English. */
export function refusalOf({ code, message, detail = message }: FisherkitError): Refusal {
  return { code, message, detail };
}

/** Judged by name, so that it holds for errors from another copy of core. */
export function isFisherkitError(error: unknown): error is FisherkitError {
  return (error as Error | undefined)?.name === "FisherkitError";
}
