// The three ways to model the classes' covariances.
import {
  type BlockFunction,
  classCovarianceTables,
  classMetrics,
  classVariances,
  type Discriminant,
  diagonalMatrix,
  type Matrix,
  type MetricSettings,
  type Moments,
  mahalanobis,
  type Names,
  pooledCovariance,
  pooledMetric,
  precisionOf,
  type Shapes,
  transpose,
  type Vector,
  type WorkingTable,
} from "@fisherkit/core";
import {
  dotRows,
  multiply,
  pooledCovarianceTable,
  sharedMahalanobis,
  standardizedDistances,
  subtract,
  sum,
  usableVariances,
} from "@fisherkit/core/toolkit";

interface Classes {
  readonly means: Matrix;
  readonly priors: Vector;
}

interface Pooled {
  readonly covariance: Matrix;
  readonly whitener: Matrix;
}

interface PerClass {
  readonly covariances: readonly Matrix[];
  readonly whiteners: readonly Matrix[];
}

interface Diagonal {
  readonly variances: Matrix;
  /** After any shrinking. Zero leaves a feature out. */
  readonly usedVariances: Matrix;
}

type Fitted<Own> = Own & { readonly logDeterminants: Vector };

export type BayesParameters = Classes & Fitted<Pooled | PerClass | Diagonal>;

interface Form<Own> {
  readonly title: string;
  readonly shapes: Shapes;
  fit(moments: Moments, settings: MetricSettings): Fitted<Own>;
  /** (x − mₖ)ᵀ Sₖ⁻¹ (x − mₖ) */
  distances(parameters: Classes & Own): BlockFunction;
  /** The same, less a part that every class shares. */
  quickDistances?(parameters: Classes & Own): BlockFunction;
  rank(parameters: Own): number;
  /** Minus half the distances, as formulas. */
  exponents(parameters: Classes & Own): Omit<Discriminant, "constant">[];
  tables(parameters: Fitted<Own>, names: Names): WorkingTable[];
}

function determinantsTable({ classes }: Names, logDeterminants: Vector): WorkingTable {
  return {
    id: "log-determinants",
    title: "Log determinants",
    formula: "\\ln |S_k|",
    meaning: "A wide class spreads its probability thinly, and is marked down by half of this.",
    rows: classes,
    columns: ["ln|S|"],
    values: transpose([logDeterminants]),
  };
}

const pooled: Form<Pooled> = {
  title: "LDA",
  shapes: { covariance: ["features", "features"], whitener: ["rank", "features"] },
  fit(moments, settings) {
    const { whitener, logDeterminant } = pooledMetric(moments, settings);
    return {
      covariance: pooledCovariance(moments),
      whitener,
      logDeterminants: moments.means.map(() => logDeterminant),
    };
  },
  distances: ({ means, whitener }) =>
    mahalanobis(
      means,
      means.map(() => whitener),
    ),
  quickDistances: ({ means, whitener }) => sharedMahalanobis(means, whitener),
  rank: ({ whitener }) => whitener.length,
  // The quadratic part is shared, which leaves (mₖ − m₁)ᵀ Sₚ⁻¹ (x − the midpoint of mₖ and m₁).
  exponents({ means, whitener }) {
    const gaps = means.map((mean) => subtract(mean, means[0]));
    const weights = multiply(dotRows(gaps, whitener), whitener);
    return means.map((mean, k) => ({ centre: mean.map((m, j) => m - gaps[k][j] / 2), linear: weights[k] }));
  },
  tables: ({ covariance }, names) => [pooledCovarianceTable(names, covariance)],
};

const perClass: Form<PerClass> = {
  title: "QDA",
  shapes: { covariances: ["classes", "features", "features"], whiteners: ["classes", "rank", "features"] },
  fit(moments, settings) {
    const { covariances, metrics } = classMetrics(moments, settings);
    return {
      covariances,
      whiteners: metrics.map(({ whitener }) => whitener),
      logDeterminants: metrics.map(({ logDeterminant }) => logDeterminant),
    };
  },
  distances: ({ means, whiteners }) => mahalanobis(means, whiteners),
  rank: ({ whiteners }) => whiteners[0].length,
  exponents: ({ means, whiteners }) =>
    means.map((centre, k) => ({
      centre,
      quadratic: precisionOf(whiteners[k], -0.5),
      linear: centre.map(() => 0),
    })),
  tables: ({ covariances, logDeterminants }, names) => [
    ...classCovarianceTables(names, covariances),
    determinantsTable(names, logDeterminants),
  ],
};

const diagonal: Form<Diagonal> = {
  title: "Naive Bayes",
  shapes: { variances: ["classes", "features"], usedVariances: ["classes", "features"] },
  fit(moments, settings) {
    const usedVariances = usableVariances(moments, settings);
    const logDeterminants = usedVariances.map((row) => sum(row.map((variance) => Math.log(variance || 1))));
    return { variances: classVariances(moments), usedVariances, logDeterminants };
  },
  distances: ({ means, usedVariances }) => standardizedDistances(means, usedVariances),
  rank: ({ usedVariances }) => usedVariances[0].filter((variance) => variance > 0).length,
  exponents: ({ means, usedVariances }) =>
    means.map((centre, k) => ({
      centre,
      quadratic: diagonalMatrix(usedVariances[k].map((variance) => variance && -0.5 / variance)),
      linear: centre.map(() => 0),
    })),
  tables: ({ variances, logDeterminants }, names) => [
    {
      id: "variances",
      title: "Class variances",
      formula: "S_{k,jj}",
      meaning: "Within a class the features are taken to be independent.",
      rows: names.classes,
      columns: names.features,
      values: variances,
    },
    determinantsTable(names, logDeterminants),
  ],
};

export const FORMS = { pooled, class: perClass, diagonal };

/** The form that fitted some parameters. Their shapes have been checked against it. */
export function formOf(covariance: keyof typeof FORMS): Form<Pooled | PerClass | Diagonal> {
  return FORMS[covariance];
}
