// Data
export { matchColumns, nameKey } from "./data/columns.ts";
export {
  type DataInput,
  type Dataset,
  type Described,
  dataset,
  membersOf,
  numberedNames,
} from "./data/dataset.ts";
export { compareLabels, encodeLabels, type Label, sortClasses } from "./data/labels.ts";
export { type Block, type BlockFunction, checkValues, type FlatRows, type RowsInput } from "./data/rows.ts";
export { joinRows, rowAt, rowsByClass, selectRows } from "./data/select.ts";
// Covariances that are safe to invert
export { type Note, refuseIdenticalRows, restoringBasis } from "./degenerate/directions.ts";
export { classMetrics, type MetricSettings, pooledMetric, totalMetric } from "./degenerate/metrics.ts";
export { separatingAxes, spanOfMeans } from "./degenerate/separation.ts";
export { SEPARATOR_RIDGE, type Shrinkage, shrinkageOption } from "./degenerate/shrinkage.ts";
export { pooledVariances, usableVariances } from "./degenerate/variances.ts";
// Errors and limits
export { type ErrorCode, type FisherkitError, fail, isFisherkitError, listOf, show } from "./errors.ts";
// Scoring blocks of rows
export { distancesToMeans, fromDistances, squaredDistances } from "./kernels/distances.ts";
export { dotRows, mahalanobis, projector, rescaler } from "./kernels/products.ts";
export { checkLimit, LARGEST_VALUE, MAX_CLASSES, MAX_COLUMNS } from "./limits.ts";
// Linear algebra
export { moreAxes } from "./linear/basis.ts";
export { cholesky, type Metric, roundingVariance } from "./linear/cholesky.ts";
export { symmetricEigen } from "./linear/eigen.ts";
export type { Eigen } from "./linear/jacobi.ts";
export * from "./linear/matrix.ts";
export { covarianceAlong, multiply } from "./linear/multiply.ts";
export { principalAxes, principalAxesAbout, principalAxesOf } from "./linear/principal.ts";
// Models
export type { ClassifierModel, Decisions, PredictInput, Wanted } from "./model/classifier-model.ts";
export { type Cost, costMatrix } from "./model/costs.ts";
export * from "./model/explain.ts";
export { needsOf } from "./model/fit-steps.ts";
export * from "./model/pipeline.ts";
export type { ProjectionModel } from "./model/projection-model.ts";
export { decisionRule, type Polynomial } from "./model/rule.ts";
export type { SavedModel, SavedStep } from "./model/saved.ts";
// Moments
export { type Gaussian, gaussianMoments, sampleGaussians } from "./moments/gaussians.ts";
export { addRows, mergeMoments, narrowMoments } from "./moments/merge.ts";
export {
  checkMomentsSize,
  isMoments,
  type Moments,
  momentsOf,
  type Spread,
  widerSpread,
} from "./moments/moments.ts";
export { type Priors, priorsOf, priorsOption } from "./moments/priors.ts";
export { type AffineMap, projectMoments } from "./moments/project.ts";
export { seededRandom } from "./moments/random.ts";
export { loadMoments, type SavedMoments, saveMoments } from "./moments/saved-moments.ts";
export * from "./moments/statistics.ts";
// Plugins
export { checkPlugin, type Plugin } from "./plugin/check-plugin.ts";
export * from "./plugin/contract.ts";
export * from "./plugin/define-classifier.ts";
export * from "./plugin/define-projection.ts";
export * from "./plugin/options.ts";
export type { Shapes } from "./plugin/shapes.ts";
export { type FitInput, type FittedStep, isSupervised, type Step } from "./plugin/step.ts";
export * from "./plugin/tables.ts";
export * from "./plugin/working.ts";
export * from "./scoring/chi-square.ts";
export * from "./scoring/gaussian.ts";
export * from "./scoring/scores.ts";
