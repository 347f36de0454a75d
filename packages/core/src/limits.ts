import { fail } from "./errors.ts";
import { message, type Text } from "./messages/message.ts";

export const MAX_COLUMNS = 100_000;
export const MAX_CLASSES = 10_000;
/** For the smaller of rows and features, which is the side of the matrix that is decomposed. */
export const MAX_MATRIX_SIZE = 4096;
export const MAX_MOMENT_BYTES = 2 ** 31;

/** Sums of squares of values within these sizes neither overflow nor vanish. */
export const LARGEST_VALUE = 1e145;
export const SMALLEST_SCALE = 1e-140;

/** `what` is a plural noun, such as "columns". */
export function checkLimit(count: number, limit: number, what: Text): void {
  if (!(count > limit)) return;
  fail(
    "TOO_LARGE",
    message("core.over-limit", "{count} {what} are more than the limit of {limit}.", { count, what, limit }),
  );
}
