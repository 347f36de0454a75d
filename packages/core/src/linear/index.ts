export { moreAxes } from "./basis.ts";
export { cholesky, type Metric, roundingVariance } from "./cholesky.ts";
export { symmetricEigen } from "./eigen.ts";
export type { Eigen } from "./jacobi.ts";
export * from "./matrix.ts";
export { covarianceAlong, multiply } from "./multiply.ts";
export { principalAxes, principalAxesAbout, principalAxesOf } from "./principal.ts";
