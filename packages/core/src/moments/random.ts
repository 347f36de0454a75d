import { randomLcg } from "d3-random";
import { fail, show } from "../errors.ts";

/** Numbers from 0 up to 1 that are the same for the same seed on every machine. */
export function seededRandom(seed: number): () => number {
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32) {
    fail("BAD_OPTION", `The seed must be a whole number from 0 to ${2 ** 32 - 1}, not ${show(seed)}.`);
  }
  // Neighbouring seeds would start with neighbouring numbers, so they are spread by the golden ratio.
  return randomLcg((Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32);
}
