// In a comparison, a method's refusal is its result, and the other methods go on.
import { fail, isFisherkitError, type Refusal } from "@fisherkit/core";
import { refusalOf } from "@fisherkit/core/toolkit";

/** Any error other than a refusal is a fault, and is thrown again. */
export function refusalFrom(error: unknown): Refusal {
  if (!isFisherkitError(error)) throw error;
  return refusalOf(error);
}

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    return refusalFrom(error);
  }
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "code" in outcome && "detail" in outcome;
}

export function throwRefusal({ code, detail }: Refusal): never {
  return fail(code, detail);
}
