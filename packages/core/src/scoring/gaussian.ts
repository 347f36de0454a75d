import { dotRows } from "../kernels/multiply.ts";
import { type Matrix, scale, transpose } from "../linear/matrix.ts";

/** factor · S⁻¹, from the whitener of S. */
export function precisionOf(whitener: Matrix, factor = 1): number[][] {
  const columns = transpose(whitener);
  return dotRows(columns, columns).map((row) => scale(row, factor));
}
