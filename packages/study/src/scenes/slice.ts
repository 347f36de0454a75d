// A model on a line or a plane of feature space, at a cost that does not grow with the number of features.
import type {
  ClassifierModel,
  Decisions,
  FittedStep,
  Kernel,
  Matrix,
  Named,
  Neighbours,
  Operation,
  Vector,
  Wanted,
} from "@fisherkit/core";
import { dot, modelOf, norm, numberedNames, scale, subtract, sum } from "@fisherkit/core/toolkit";
import { inputsOf } from "./model-axes.ts";

export interface Slice {
  /** The operation that scores the classes. */
  readonly scoring: Operation;
  /** About how many multiplications one point takes. */
  readonly work: number;
  /** A point is how far to go from the first corner towards each of the others, where 1 is all the way. */
  decide(points: Matrix, wanted?: Wanted): Decisions;
}

interface Reduced {
  readonly step: FittedStep;
  readonly origin: Vector;
  readonly edges: Matrix;
}

/** Comparing with a training row costs about this many multiplications, beside the distance itself. */
const WORK_PER_ROW = 12;

function orthonormal(vectors: Matrix): Matrix {
  const basis: Vector[] = [];
  for (const vector of vectors) {
    const rest = basis.reduce((left, unit) => subtract(left, scale(unit, dot(left, unit))), vector);
    if (norm(rest) > 1e-9 * norm(vector)) basis.push(scale(rest, 1 / norm(rest)));
  }
  return basis;
}

/** A training row's distance to any point of the slice follows from its place along the slice and its height above it. */
function withFlattenedRows({ step, origin, edges }: Reduced, scoring: Named<Neighbours | Kernel>): Reduced {
  const width = origin.length;
  const factors = origin.map((_, j) =>
    scoring.kind === "kernel" ? scoring.bandwidths[j] && 1 / scoring.bandwidths[j] : 1,
  );
  const scaledEdges = edges.map((edge) => edge.map((entry, j) => entry * factors[j]));
  const basis = orthonormal(scaledEdges);
  const rows: number[] = [];
  for (let first = 0; first < scoring.rows.length; first += width) {
    const deviation = origin.map((entry, j) => (scoring.rows[first + j] - entry) * factors[j]);
    const along = basis.map((unit) => dot(deviation, unit));
    rows.push(...along, Math.sqrt(Math.max(0, dot(deviation, deviation) - dot(along, along))));
  }
  const ones = new Array<number>(basis.length + 1).fill(1);
  const flattened = { ...scoring, rows, ...(scoring.kind === "kernel" && { bandwidths: ones }) };
  return {
    step: { ...step, operations: step.operations.with(0, flattened) },
    origin: scale(ones, 0),
    edges: scaledEdges.map((edge) => [...basis.map((unit) => dot(edge, unit)), 0]),
  };
}

function workOf({ plugin, operations }: FittedStep, width: number, trainingRows: number): number {
  if (plugin.needs === "rows" && !operations.some(({ kind }) => kind === "linear"))
    return trainingRows * (width + WORK_PER_ROW);
  return sum(
    operations.map((operation) =>
      operation.kind === "quadratic"
        ? sum(operation.whiteners.map((whitener) => (whitener.length + 1) * operation.means[0].length))
        : operation.outputs.length * width,
    ),
  );
}

/** `corners` are rows: two for a line, and three for a plane. */
export function sliceOf(model: ClassifierModel, corners: Matrix, trainingRows: number): Slice {
  const { classes, costs, steps, operations } = model;
  const [start, ...ends] = corners.map(inputsOf(model).of);
  const whole = {
    step: steps[steps.length - 1],
    origin: start,
    edges: ends.map((end) => subtract(end, start)),
  };
  const [first] = whole.step.operations;
  const keepsRows = first.kind === "neighbours" || first.kind === "kernel";
  const { step, origin, edges } =
    keepsRows && start.length > corners.length ? withFlattenedRows(whole, first) : whole;
  const columns = origin.length;
  const classifier = modelOf({
    features: numberedNames("x", columns),
    classes,
    costs,
    steps: [step],
  }) as ClassifierModel;
  return {
    scoring: operations[operations.length - 2],
    work: workOf(step, columns, trainingRows),
    decide(points, wanted) {
      const values = new Float64Array(points.length * columns);
      for (const [i, point] of points.entries()) {
        values.set(origin, i * columns);
        for (const [e, edge] of edges.entries())
          for (let j = 0; j < columns; j++) values[i * columns + j] += point[e] * edge[j];
      }
      return classifier.decide({ values, columns }, wanted);
    },
  };
}
