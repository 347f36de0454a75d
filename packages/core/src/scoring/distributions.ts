// The only module that imports jStat. In this build its special functions load alone, at a quarter of the size.
// @ts-expect-error: the library has no type declarations.
import { ibeta, lowRegGamma } from "jstat-esm/lib/distribution/special.js";

/** The regularised incomplete beta function Iₓ(a, b). */
const incompleteBeta: (x: number, a: number, b: number) => number = ibeta;

/** The regularised lower incomplete gamma function P(a, x). */
const lowerGamma: (a: number, x: number) => number = lowRegGamma;

/** Past this many degrees of freedom, F is a chi-square to within the library's own rounding. */
const ENDLESS = 2e7;

/** Below this, one less the lower tail has lost too many digits. */
const FAR_TAIL = 1e-3;

/** The chance that a chi-square variable exceeds `value`. */
export function chiSquareTail(value: number, degrees: number): number {
  if (value <= 0) return 1;
  if (value === Infinity) return 0;
  const tail = 1 - lowerGamma(degrees / 2, value / 2);
  if (tail > FAR_TAIL) return tail;
  // The library has no upper gamma function. It is the limit of the beta function, and this
  // argument leaves an error of the order of 1/ENDLESS².
  return incompleteBeta(Math.exp(-value / (ENDLESS + degrees / 2 - 1)), ENDLESS / 2, degrees / 2);
}

/** The chance that an F variable with these degrees of freedom exceeds `value`. */
export function fTail(value: number, numerator: number, denominator: number): number {
  if (value <= 0) return 1;
  if (denominator > ENDLESS) {
    // The same limit, taken the other way.
    return chiSquareTail(
      (denominator + numerator / 2 - 1) * Math.log1p((numerator * value) / denominator),
      numerator,
    );
  }
  return incompleteBeta(denominator / (denominator + numerator * value), denominator / 2, numerator / 2);
}
