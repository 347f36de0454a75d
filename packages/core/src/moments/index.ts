export {
  type Covariance,
  covarianceOf,
  covarianceTimes,
  isWide,
  principalComponents,
  scaleCovariance,
  standardizingFactors,
  variancesOf,
  withinCovarianceOf,
} from "./covariance.ts";
export { isMoments, type Whole, widerSpread } from "./moments.ts";
export { projectMoments } from "./project.ts";
export {
  addInto,
  constantFeatures,
  narrowMoments,
  withinScatterColumn,
  withinScatterDiagonal,
  withMatrices,
} from "./scatter.ts";
export { checkMomentsSize, isWithinLimits, keepsRoots, type MomentsSize, momentsBytes } from "./size.ts";
export {
  betweenVariances,
  pooledDegrees,
  sharesOf,
  sizesOf,
  totalVariances,
} from "./statistics.ts";
export { pickMoments, scaleMoments } from "./transform.ts";
