import type { Curve, CurvePoint } from "./curves.ts";

/** Curves are averaged at this many levels of recall, and at 0. */
const LEVELS = 200;

/**
 * The mean of the folds' curves. Each fold has a model of its own, whose scores cannot be ranked with
 * another's, so pooling the scores would lower the areas.
 */
export class MeanCurve {
  readonly #falsePositiveRates = new Float64Array(LEVELS + 1);
  readonly #precisions = new Float64Array(LEVELS + 1);
  #first: Curve | null = null;
  #folds = 0;
  #rocArea = 0;
  #averagePrecision = 0;
  #loosestPrecision = 0;

  add(curve: Curve): void {
    const { points } = curve;
    this.#first ??= curve;
    this.#folds++;
    this.#rocArea += curve.rocArea;
    this.#averagePrecision += curve.averagePrecision;
    this.#loosestPrecision += points[points.length - 1].precision;
    let next = points.findIndex(({ recall }) => recall > 0);
    for (let level = 0; level <= LEVELS; level++) {
      const recall = level / LEVELS;
      while (points[next].recall < recall) next++;
      const from = points[next - 1] ?? { falsePositiveRate: 0, recall: 0 };
      const to = points[next];
      const share = (recall - from.recall) / (to.recall - from.recall);
      this.#falsePositiveRates[level] +=
        from.falsePositiveRate + share * (to.falsePositiveRate - from.falsePositiveRate);
      this.#precisions[level] += to.precision;
    }
  }

  finish(): Curve | null {
    const folds = this.#folds;
    if (folds <= 1) return this.#first;
    const points = Array.from(
      this.#precisions,
      (precision, level): CurvePoint => ({
        falsePositiveRate: this.#falsePositiveRates[level] / folds,
        recall: level / LEVELS,
        precision: precision / folds,
      }),
    );
    return {
      points: [...points, { falsePositiveRate: 1, recall: 1, precision: this.#loosestPrecision / folds }],
      rocArea: this.#rocArea / folds,
      averagePrecision: this.#averagePrecision / folds,
      folds,
    };
  }
}
