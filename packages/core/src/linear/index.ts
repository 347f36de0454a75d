export { dotRows, dotRowsFlat, gram, multiplyFlat } from "../kernels/multiply.ts";
export { moreAxes } from "./basis.ts";
export { cholesky, type Metric, roundingVariance } from "./cholesky.ts";
export { type AxisCount, symmetricEigen } from "./eigen.ts";
export * from "./matrix.ts";
export { covarianceAlong, multiply } from "./multiply.ts";
export { principalAxes, principalAxesAbout, principalAxesOf } from "./principal.ts";
