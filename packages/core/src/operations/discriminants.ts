// The scores of each kind of operation as formulas, less any part that every class shares.
import { diagonalMatrix, type Matrix, scale, subtract } from "../linear/matrix.ts";
import type { Discriminant } from "../plugin/contract.ts";
import { precisionOf } from "../scoring/gaussian.ts";
import type { Diagonal, Linear, Quadratic } from "./types.ts";

function linearDiscriminants(operation: Linear): Discriminant[] {
  const { offsets } = operation;
  if ("weights" in operation) {
    return operation.weights.map((linear, k) => ({ centre: operation.centre, linear, constant: offsets[k] }));
  }
  // ‖x − m₁‖² − ‖x − mₖ‖² = 2 (mₖ − m₁) · (x − their midpoint)
  const { means, factor } = operation;
  return means.map((mean, k) => {
    const gap = subtract(mean, means[0]);
    return {
      centre: mean.map((m, j) => m - gap[j] / 2),
      linear: scale(gap, 2 * factor),
      constant: offsets[k],
    };
  });
}

/** −factor · Sₖ⁻¹ */
function quadraticPart(operation: Quadratic | Diagonal, k: number): Matrix {
  const { factor } = operation;
  if (operation.kind === "diagonal") {
    return diagonalMatrix(operation.variances[k].map((variance) => variance && -factor / variance));
  }
  const { whiteners, spherical } = operation;
  if (!spherical) return precisionOf(whiteners[k], -factor);
  const taken = precisionOf(whiteners[k], factor);
  return diagonalMatrix(operation.means[k].map(() => -factor * spherical[k])).map((row, i) =>
    row.map((entry, j) => entry + (taken[i]?.[j] ?? 0)),
  );
}

export function discriminantsOf(operation: Linear | Quadratic | Diagonal): Discriminant[] {
  if (operation.kind === "linear") return linearDiscriminants(operation);
  return operation.means.map((centre, k) => ({
    centre,
    quadratic: quadraticPart(operation, k),
    linear: centre.map(() => 0),
    constant: operation.offsets[k],
  }));
}
