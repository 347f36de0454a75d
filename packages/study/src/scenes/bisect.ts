import type { Vector } from "@fisherkit/core";

/**
 * Where an answer changes within each of some gaps, as a share of the gap. All are halved together, so that a model
 * is asked only once a round. `answersAt` takes a share for each gap, and `before` has the answers at their starts.
 */
export function bisectGaps(
  before: Vector,
  answersAt: (shares: Vector) => Int32Array,
  halvings: number,
): number[] {
  let shares = before.map(() => 0.5);
  for (let round = 0; round < halvings && before.length > 0; round++) {
    const answers = answersAt(shares);
    const step = 0.25 / 2 ** round;
    shares = shares.map((share, i) => (answers[i] === before[i] ? share + step : share - step));
  }
  return shares;
}
