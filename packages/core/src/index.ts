// What users and plugin authors need. The rest is in ./toolkit and ./messages.

// Data
export { type DataInput, type Dataset, type Described, dataset } from "./data/dataset.ts";
export type { Label } from "./data/labels.ts";
export type { Block, BlockFunction, FlatRows, NamedRow, RowsInput } from "./data/rows.ts";
export { rowsByClass, selectRows } from "./data/select.ts";
// Covariances that are safe to invert
export { classMetrics, pooledMetric, totalMetric } from "./degenerate/metrics.ts";
export { type MetricSettings, type Shrinkage, shrinkageOption } from "./degenerate/shrinkage.ts";
// Errors
export { type ErrorCode, type FisherkitError, fail, isFisherkitError, type Refusal } from "./errors.ts";
// Scoring blocks of rows
export { squaredDistances } from "./kernels/distances.ts";
export { mahalanobis, projector } from "./kernels/products.ts";
// Linear algebra
export type { Metric } from "./linear/cholesky.ts";
export {
  diagonalMatrix,
  diagonalOf,
  type Eigen,
  type Matrix,
  transpose,
  type Vector,
} from "./linear/matrix.ts";
export type { Message, Note, Text } from "./messages/message.ts";
// Models
export type { ClassifierModel, Offer, PredictInput } from "./model/classifier-model.ts";
export type { Cost } from "./model/costs.ts";
export type { Decisions, Wanted } from "./model/decisions.ts";
export { type Explanation, explain, type StepExplanation } from "./model/explain.ts";
export { needsOf } from "./model/fit-steps.ts";
export {
  type Learner,
  loadModel,
  type Model,
  pipeline,
  type ReadyClassifier,
  readyClassifier,
} from "./model/pipeline.ts";
export type { ProjectionModel } from "./model/projection-model.ts";
export { decisionRule, type Polynomial } from "./model/rule.ts";
export type { SavedModel, SavedStep } from "./model/save.ts";
// Moments
export { type Gaussian, gaussianMoments, sampleGaussians } from "./moments/gaussians.ts";
export { addRows, mergeMoments } from "./moments/merge.ts";
export { type Moments, momentsOf, type Spread } from "./moments/moments.ts";
export { type Priors, priorsOf, priorsOption } from "./moments/priors.ts";
export type { AffineMap } from "./moments/project.ts";
export { seededRandom } from "./moments/random.ts";
export { loadMoments, type SavedMoments, saveMoments } from "./moments/saved-moments.ts";
export {
  betweenScatter,
  classCovariances,
  classVariances,
  pooledCovariance,
  totalCovariance,
  totalMean,
  withinScatter,
} from "./moments/statistics.ts";
// Operations
export { diagonalOperation } from "./operations/diagonal.ts";
export { linearByMeansOperation, linearByWeightsOperation } from "./operations/linear.ts";
export { quadraticOperation } from "./operations/quadratic.ts";
export type { Runner, ScoringRunner, TransformRunner } from "./operations/runner.ts";
export { fillOperation, pickOperation, projectOperation, scaleOperation } from "./operations/transforms.ts";
export type * from "./operations/types.ts";
// Plugins
export type { Plugin } from "./plugin/check-plugin.ts";
export type * from "./plugin/contract.ts";
export {
  type ClassifierLearner,
  type ClassifierPlugin,
  defineClassifier,
  type FitSettings,
} from "./plugin/define-classifier.ts";
export {
  componentsOption,
  defineProjection,
  keptAxes,
  type ProjectionLearner,
  type ProjectionPlugin,
} from "./plugin/define-projection.ts";
export type {
  OptionSchema,
  OptionSchemas,
  Options,
  OptionValue,
  ResolvedOptions,
  ValueSchema,
} from "./plugin/options.ts";
export type { Shapes } from "./plugin/shapes.ts";
export type { FitInput, FittedStep, Step } from "./plugin/step.ts";
export { axesTable, classCovarianceTables } from "./plugin/tables.ts";
export { whileSmall } from "./plugin/teaching.ts";
export * from "./plugin/working.ts";
export { precisionOf } from "./scoring/gaussian.ts";
export { IMPOSSIBLE, nearest, shares, softmax } from "./scoring/scores.ts";
// Scores
export { chiSquareTypicality } from "./scoring/typicality.ts";
