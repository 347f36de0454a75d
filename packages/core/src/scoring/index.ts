export * from "./class-gaussians.ts";
export { chiSquareTail, fTail } from "./distributions.ts";
export { logPrior } from "./scores.ts";
export { chiSquareTails, scaleTail } from "./tails.ts";
export { predictiveTypicality } from "./typicality.ts";
