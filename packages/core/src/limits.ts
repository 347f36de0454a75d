import { fail } from "./errors.ts";

export const MAX_COLUMNS = 100_000;
export const MAX_CLASSES = 10_000;
export const MAX_SCATTER_FEATURES = 4096;
export const MAX_MOMENT_BYTES = 2 ** 31;

/** Sums of squares of values within these sizes neither overflow nor vanish. */
export const LARGEST_VALUE = 1e145;
export const SMALLEST_SCALE = 1e-140;

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) fail("TOO_LARGE", `${count} ${what} are more than the limit of ${limit}.`);
}
