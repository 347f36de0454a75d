import { multiply } from "../kernels/multiply.ts";
import { dot, type Matrix, subtract, transpose, type Vector } from "../linear/matrix.ts";
import { discriminantsOf } from "../operations/discriminants.ts";
import { narrowTransforms } from "../operations/narrow.ts";
import { isTransform } from "../operations/transforms.ts";
import type { Decide, Transform } from "../operations/types.ts";
import type { ClassifierDefinition, Discriminant } from "../plugin/contract.ts";
import type { FittedStep } from "../plugin/step.ts";
import type { ClassifierModel } from "./classifier-model.ts";

/** Nobody reads a longer quadratic rule, and for wide data it would need the d × d matrices that fitting avoids. */
const MOST_QUADRATIC_TERMS = 2 ** 20;

/** xᵀ·quadratic·x + linear·x + constant, in the features that the model uses. */
export interface Polynomial {
  readonly quadratic?: Matrix;
  readonly linear: Vector;
  readonly constant: number;
}

/** The same function, written about another centre. */
function recentre({ centre, quadratic, linear, constant }: Discriminant, to: Vector): Discriminant {
  const move = subtract(to, centre);
  const bend = quadratic?.map((row) => dot(row, move)) ?? move.map(() => 0);
  return {
    centre: to,
    quadratic,
    linear: linear.map((weight, j) => weight + 2 * bend[j]),
    constant: constant + dot(linear, move) + dot(bend, move),
  };
}

/** The same functions, of what goes into a transform. */
function pullBack(
  given: readonly Discriminant[],
  transform: Transform,
  inputs: number,
): readonly Discriminant[] {
  if (transform.kind === "fill") return given;
  const discriminants = given.map((one) =>
    recentre(
      one,
      one.centre.map(() => 0),
    ),
  );
  if (transform.kind === "scale") {
    const { centre, factors } = transform;
    const scaled = (vector: Vector, by = 1): Vector => vector.map((entry, j) => by * entry * factors[j]);
    return discriminants.map(({ quadratic, linear, constant }) => ({
      centre,
      quadratic: quadratic?.map((row, i) => scaled(row, factors[i])),
      linear: scaled(linear),
      constant,
    }));
  }
  const origin = new Array<number>(inputs).fill(0);
  const { centre, axes } =
    transform.kind === "project"
      ? transform
      : { centre: origin, axes: transform.columns.map((column) => origin.with(column, 1)) };
  const weights = multiply(
    discriminants.map(({ linear }) => linear),
    axes,
  );
  return discriminants.map(({ quadratic, constant }, k) => ({
    centre,
    quadratic: quadratic && multiply(transpose(axes), multiply(quadratic, axes)),
    linear: weights[k],
    constant,
  }));
}

function outputCount(transform: Transform, inputs: number): number {
  if (transform.kind === "project") return transform.axes.length;
  return transform.kind === "pick" ? transform.columns.length : inputs;
}

function ownDiscriminants({
  steps,
  operations,
  classes,
  usedFeatures,
}: ClassifierModel): Discriminant[] | undefined {
  const scoring = operations[operations.length - 2];
  if (scoring.kind === "linear") return discriminantsOf(scoring);
  if (scoring.kind === "quadratic" || scoring.kind === "diagonal") {
    return classes.length * usedFeatures.length ** 2 <= MOST_QUADRATIC_TERMS
      ? discriminantsOf(scoring)
      : undefined;
  }
  const { plugin, parameters, options } = steps.at(-1) as FittedStep;
  return (plugin as ClassifierDefinition).discriminants?.(parameters, options);
}

/**
 * A polynomial for each class, of which the greatest wins, where the classifier has them.
 * Costs for two classes move the constants. With more, the decision is no longer of this form.
 */
export function decisionRule(model: ClassifierModel): Polynomial[] | undefined {
  const { costs } = model.operations.at(-1) as Decide;
  if (costs && costs.length > 2) return undefined;
  const { transforms } = narrowTransforms(model.operations.filter(isTransform));
  const widths = [model.usedFeatures.length];
  for (const [place, transform] of transforms.entries()) widths.push(outputCount(transform, widths[place]));
  const origin = model.usedFeatures.map(() => 0);
  const own: readonly Discriminant[] | undefined = ownDiscriminants(model);
  const pulled =
    own &&
    transforms.reduceRight((later, transform, place) => pullBack(later, transform, widths[place]), own);
  return pulled?.map((discriminant, k) => {
    const { quadratic, linear, constant } = recentre(discriminant, origin);
    const shift = costs ? Math.log(costs[k][1 - k]) : 0;
    return { quadratic, linear, constant: Math.max(constant + shift, -Number.MAX_VALUE) };
  });
}
