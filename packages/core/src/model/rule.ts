import { dotRows } from "../kernels/products.ts";
import { dot, type Matrix, subtract, transpose, type Vector } from "../linear/matrix.ts";
import { multiply } from "../linear/multiply.ts";
import type { AffineMap } from "../moments/project.ts";
import type { ClassifierDefinition, Discriminant } from "../plugin/contract.ts";
import type { FittedStep } from "../plugin/step.ts";
import type { ClassifierModel } from "./classifier-model.ts";
import { costMatrix } from "./costs.ts";

/** xᵀ·quadratic·x + linear·x + constant, in the original features. */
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

/** The same function, of what goes into a projection. */
function pullBack(discriminant: Discriminant, { centre, axes }: AffineMap): Discriminant {
  const { quadratic, linear, constant } = recentre(
    discriminant,
    axes.map(() => 0),
  );
  const columns = transpose(axes);
  return {
    centre,
    quadratic: quadratic && dotRows(dotRows(columns, quadratic), columns),
    linear: multiply([linear], axes)[0],
    constant,
  };
}

/**
 * A polynomial for each class, of which the greatest wins, where the classifier has them.
 * Costs for two classes move the constants. With more, the decision is no longer of this form.
 */
export function decisionRule(model: ClassifierModel): Polynomial[] | undefined {
  const { plugin, parameters, options } = model.steps.at(-1) as FittedStep;
  const costs = model.costs && costMatrix(model.costs, model.classes);
  if (costs && costs.length > 2) return undefined;
  const projections = model.steps.slice(0, -1).map((step) => step.parameters as AffineMap);
  return (plugin as ClassifierDefinition).discriminants?.(parameters, options).map((discriminant, k) => {
    const pulled = projections.reduceRight(pullBack, discriminant);
    const { quadratic, linear, constant } = recentre(
      pulled,
      model.features.map(() => 0),
    );
    return {
      quadratic,
      linear,
      constant: Math.max(constant + (costs ? Math.log(costs[k][1 - k]) : 0), -Number.MAX_VALUE),
    };
  });
}
