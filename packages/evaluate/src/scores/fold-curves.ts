import type { Decisions } from "@fisherkit/core";
import { type Curve, curveOf, evidenceFor } from "./curves.ts";
import { MeanCurve } from "./mean-curve.ts";

interface Evidence {
  readonly truth: number[];
  /** Classes × rows. */
  readonly byClass: number[][];
}

/** One method's curves. A fold's scores are kept only until the fold ends. */
export class FoldCurves {
  readonly #means: MeanCurve[];
  readonly #open = new Map<number, Evidence>();

  constructor(classes: number) {
    this.#means = Array.from({ length: classes }, () => new MeanCurve());
  }

  /** `places` has the place of each of the model's classes among all, since a fold can lack a rare one. */
  add(
    fold: number,
    truth: Int32Array,
    decisions: Decisions,
    places: readonly number[],
    sampled: readonly number[],
  ): void {
    const evidence = this.#open.get(fold) ?? { truth: [], byClass: this.#means.map(() => []) };
    this.#open.set(fold, evidence);
    for (const i of sampled) evidence.truth.push(truth[i]);
    for (const [k, list] of evidence.byClass.entries()) {
      const own = places[k] === k ? k : places.indexOf(k);
      for (const i of sampled) list.push(own < 0 ? -Infinity : evidenceFor(own, i, places.length, decisions));
    }
  }

  endFold(fold: number): void {
    const { truth, byClass } = this.#open.get(fold) ?? { truth: [], byClass: [] };
    this.#open.delete(fold);
    for (const [k, scores] of byClass.entries()) {
      const curve = curveOf(scores, (row) => truth[row] === k);
      if (curve) this.#means[k].add(curve);
    }
  }

  finish(): (Curve | null)[] {
    return this.#means.map((mean) => mean.finish());
  }
}
