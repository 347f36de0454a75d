import {
  type ClassifierLearner,
  type ClassifierModel,
  type Cost,
  type Dataset,
  type Described,
  type FitInput,
  fail,
  isFisherkitError,
  type Label,
  needsOf,
  type Spread,
} from "@fisherkit/core";
import { checkMomentsSize, hasProbabilities } from "@fisherkit/core/toolkit";
import { evidenceFor } from "./curves.ts";
import type { Mistake, Refused } from "./results.ts";

const MAX_MISTAKES = 10_000;

/** One learner's running totals. The first refusal takes it out of the comparison. */
export class Entrant {
  readonly needs: { rows: boolean; spread: Spread };
  readonly confusion: number[][];
  /** For each class, the evidence for it in each row that the curves use. */
  readonly evidence: number[][];
  refusal?: Refused["refusal"];
  readonly #learner: ClassifierLearner;
  readonly #classes: readonly Label[];
  readonly #costs?: readonly Cost[];
  readonly #notes = new Map<string, { text: string; fits: number }>();
  #mistakes: Mistake[] = [];
  #fits = 0;

  constructor(learner: ClassifierLearner, { classes, features }: Described, costs?: readonly Cost[]) {
    if (learner?.kind !== "classifier" || !learner.steps)
      fail("BAD_PIPELINE", "Only classifiers can be compared, as in pipeline(klPca(), med()).");
    this.#learner = learner;
    this.#classes = classes;
    this.#costs = hasProbabilities(learner) ? costs : undefined;
    this.needs = needsOf(learner.steps);
    this.attempt(() => checkMomentsSize(features.length, classes.length, this.needs.spread));
    this.confusion = this.refusal ? [] : classes.map(() => new Array<number>(classes.length).fill(0));
    this.evidence = classes.map(() => []);
  }

  attempt<T>(work: () => T): T | undefined {
    try {
      return this.refusal ? undefined : work();
    } catch (error) {
      if (!isFisherkitError(error)) throw error;
      this.refusal = { code: error.code, message: error.message };
      return undefined;
    }
  }

  fit(training: FitInput): ClassifierModel | undefined {
    const model = this.attempt(() => this.#learner.fit(training, { costs: this.#costs }));
    this.#fits++;
    for (const text of new Set(model?.notes)) {
      // The same remedy by another amount is the same note.
      const kind = text.replace(/ by [\d.e -]+(to [\d.e-]+)?$/, "");
      const first = this.#notes.get(kind) ?? { text, fits: 0 };
      this.#notes.set(kind, { text: first.text, fits: first.fits + 1 });
    }
    return model;
  }

  /** Tests `model`, and marks the rows that it gets wrong. Without `rows`, only the counts are kept. */
  test(
    model: ClassifierModel,
    data: Dataset,
    rows: ((i: number) => number) | undefined,
    sampled: readonly number[],
  ): Uint8Array {
    const wrong = new Uint8Array(data.rows);
    const wanted = sampled.length > 0;
    const decisions = this.attempt(() => model.decide(data, { scores: wanted, probabilities: wanted }));
    if (!decisions) return wrong;
    // A fold's model may have missed a rare class.
    const isWhole = model.classes.length === this.#classes.length;
    const places = model.classes.map((label, k) => (isWhole ? k : this.#classes.indexOf(label)));
    const labels = data.labels as Int32Array;
    const lastListed = this.#mistakes[MAX_MISTAKES - 1]?.row ?? Infinity;
    const found: Mistake[] = [];
    for (let i = 0; i < data.rows; i++) {
      const predicted = places[decisions.chosen[i]];
      this.confusion[labels[i]][predicted]++;
      if (predicted === labels[i]) continue;
      wrong[i] = 1;
      if (rows && found.length < MAX_MISTAKES && rows(i) < lastListed)
        found.push({ row: rows(i), truth: labels[i], predicted });
    }
    for (const mistake of found) this.#mistakes.push(mistake);
    if (found.length > 0 && this.#mistakes.length >= MAX_MISTAKES) this.#mistakes = this.mistakes();
    for (const [k, evidence] of wanted ? this.evidence.entries() : []) {
      const own = isWhole ? k : places.indexOf(k);
      for (const i of sampled)
        evidence.push(own < 0 ? -Infinity : evidenceFor(own, i, places.length, decisions));
    }
    return wrong;
  }

  mistakes(): Mistake[] {
    return this.#mistakes.sort((a, b) => a.row - b.row).slice(0, MAX_MISTAKES);
  }

  notes(): string[] {
    return [...this.#notes.values()].map(({ text, fits }) =>
      fits < this.#fits ? `${text} (In ${fits} of ${this.#fits} folds.)` : text,
    );
  }
}
