export { crossProduct, dotRows, gramOf, multiply, type RowList, rowViews } from "../kernels/multiply.ts";
export { moreAxes } from "./basis.ts";
export { cholesky, type Metric, roundingVariance } from "./cholesky.ts";
export { symmetricEigen } from "./eigen.ts";
export * from "./matrix.ts";
export { covarianceAlong } from "./multiply.ts";
export { principalAxes, principalAxesAbout, principalAxesOf, principalAxesOfRoot } from "./principal.ts";
export { type AxisCount, spectrumOf } from "./spectrum.ts";
