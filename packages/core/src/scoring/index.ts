export { chiSquareTail } from "./chi-square.ts";
export { sharedMahalanobis, standardizedDistances } from "./gaussian.ts";
export { logDensities, logPrior } from "./scores.ts";
