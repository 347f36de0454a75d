import { diagonalOf, dot, type Matrix, sum } from "../linear/matrix.ts";

export const shrinkageOption = {
  anyOf: [
    { type: "string", enum: ["auto", "oas"] },
    { type: "number", minimum: 0, maximum: 1 },
  ],
  default: "auto",
  description:
    "How far to shrink a covariance: auto (only when singular), oas (always, by estimate), or 0 to 1",
} as const;

export type Shrinkage = "auto" | "oas" | number;

/** Added to a standardised covariance that is singular because a direction separates the classes. */
export const SEPARATOR_RIDGE = 1e-6;

export function separatorNote(cause: string): string {
  return `No class varies along ${cause}, which separates them: added ${SEPARATOR_RIDGE} of the total variance.`;
}

/** The oracle approximating shrinkage of Chen, Wiesel, Eldar and Hero, from tr S and tr S². */
export function oasIntensity(trace: number, squares: number, size: number, rows: number): number {
  const unevenness = squares - trace ** 2 / size;
  return unevenness > 0 ? Math.min(1, (squares + trace ** 2) / ((rows + 1) * unevenness)) : 1;
}

export function addRidge(covariance: Matrix, ridge: number, keep = 1): number[][] {
  return covariance.map((row, i) => row.map((entry, j) => keep * entry + (i === j ? ridge : 0)));
}

/** (1 − ρ)·S + ρ·(tr S / d)·I */
export function shrink(
  covariance: Matrix,
  shrinkage: Shrinkage,
  rows: number,
): { shrunk: Matrix; by: number } {
  const trace = sum(diagonalOf(covariance));
  const squares = sum(covariance.map((row) => dot(row, row)));
  const by =
    typeof shrinkage === "number" ? shrinkage : oasIntensity(trace, squares, covariance.length, rows);
  return { shrunk: addRidge(covariance, (by * trace) / covariance.length, 1 - by), by };
}

export function shrinkNote(what: string, amounts: readonly number[], singular: boolean): string {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)].map((amount) => +amount.toPrecision(2));
  return `Shrank the ${singular ? "singular " : ""}${what} by ${least === most ? least : `${least} to ${most}`}.`;
}
