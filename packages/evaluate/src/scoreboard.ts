import {
  type ClassifierLearner,
  type ClassifierModel,
  type Dataset,
  type Described,
  fail,
  type Label,
  type Matrix,
  type Moments,
  type Spread,
} from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import { costMatrix, dot, sum, widerSpread } from "@fisherkit/core/toolkit";
import { curveOf } from "./curves.ts";
import { Entrant } from "./entrant.ts";
import { balancedAccuracy, classMetricsOf, mcNemar, wilsonInterval } from "./metrics.ts";
import type { CompareSettings, Comparison, Result } from "./results.ts";

/** Past this many scores for a method, its curves come from a sample of the rows. */
const CURVE_SCORES = 500_000;

const CONFUSION_CELLS = 2 ** 27;

export type Models = readonly (ClassifierModel | undefined)[];

/** Refuses test rows of a class that training lacks. `remedy` says what the caller's user can do about it. */
export function checkTestLabels<L extends Label>(
  tested: Dataset<L>,
  classes: readonly L[],
  remedy?: string,
): Dataset<L> {
  const known = new Set(classes);
  const strangers = tested.classes.filter((label) => !known.has(label));
  if (strangers.length === 0) return tested;
  const fault = `The test labels ${listOf(strangers)} are not among the training classes ${listOf(classes)}.`;
  return fail("BAD_LABELS", remedy ? `${fault} ${remedy}` : fault);
}

/** Labelled rows, coded by the given classes. */
export function withClasses<L extends Label>(data: Dataset<L>, classes: readonly L[]): Dataset<L> {
  if (!data.labels || data.weights)
    fail("BAD_LABELS", "Testing needs a label for every row, and takes no weights.");
  checkTestLabels(data, classes);
  const known = new Map(classes.map((label, k) => [label, k]));
  const places = data.classes.map((label) => known.get(label) as number);
  return {
    ...data,
    classes,
    labels: places.every((place, k) => place === k) ? data.labels : data.labels.map((k) => places[k]),
  };
}

/** Collects every learner's results on the same rows, in memory that does not grow with them. */
export class Scoreboard<L extends Label> {
  readonly #classes: readonly L[];
  readonly #entrants: Entrant[];
  readonly #costs?: Matrix;
  readonly #curveShare: number;
  readonly #curveLabels: number[] = [];
  /** For each two learners, the rows that both got wrong. */
  readonly #bothWrong: number[][];
  #rows = 0;

  constructor(
    learners: readonly ClassifierLearner[],
    data: Described<L>,
    testedRows: number,
    settings: CompareSettings,
  ) {
    const { classes } = data;
    if (classes.length < 2) {
      fail(
        "BAD_LABELS",
        `A comparison needs at least two classes, but ${classes.length ? `every row is ${classes[0]}` : "there are no labels"}.`,
      );
    }
    if (learners.length * classes.length ** 2 > CONFUSION_CELLS) {
      fail(
        "TOO_LARGE",
        `Confusion matrices of ${classes.length} classes for ${learners.length} methods are past the limit. Compare fewer methods at once.`,
      );
    }
    this.#classes = classes;
    this.#costs = settings.costs?.length ? costMatrix(settings.costs, classes) : undefined;
    this.#entrants = learners.map((learner) => new Entrant(learner, data, settings.costs));
    this.#curveShare = settings.curves ? Math.min(1, CURVE_SCORES / (testedRows * classes.length)) : 0;
    this.#bothWrong = learners.map(() => learners.map(() => 0));
  }

  /** The scatter that the learners on moments need between them. */
  get spread(): Spread {
    const onMoments = this.#entrants.filter(({ needs, refusal }) => !needs.rows && !refusal);
    return onMoments.map(({ needs }) => needs.spread).reduce(widerSpread, "none");
  }

  /** Rows are fetched only for a learner that needs them. */
  fit(moments: Moments, rows?: () => Dataset): Models {
    const fetched = this.#entrants.some(({ needs, refusal }) => needs.rows && !refusal)
      ? rows?.()
      : undefined;
    return this.#entrants.map((entrant) => entrant.fit((entrant.needs.rows && fetched) || moments));
  }

  /** `rowOf` gives a row's number among all that are tested. */
  test(models: Models, data: Dataset, rowOf: (i: number) => number, repeat = 0): void {
    const isFirst = repeat === 0;
    const sampled: number[] = [];
    for (let i = 0; isFirst && this.#curveShare > 0 && i < data.rows; i++) {
      // Multiples of the golden ratio spread evenly, and follow no pattern that a file has.
      if ((rowOf(i) * 0.6180339887498949) % 1 >= this.#curveShare) continue;
      sampled.push(i);
      this.#curveLabels.push((data.labels as Int32Array)[i]);
    }
    const wrong = this.#entrants.map(
      (entrant, m) => models[m] && entrant.test(models[m], data, isFirst ? rowOf : undefined, sampled),
    );
    if (!isFirst) return;
    this.#rows += data.rows;
    for (const [m, first] of wrong.entries()) {
      for (const [other, second] of wrong.slice(0, m + 1).entries()) {
        let both = 0;
        for (let i = 0; first && second && i < data.rows; i++) both += first[i] & second[i];
        this.#bothWrong[other][m] = this.#bothWrong[m][other] += both;
      }
    }
  }

  finish(): Comparison<L> {
    if (this.#rows === 0) fail("BAD_ROWS", "There are no rows to test.");
    const costs = this.#costs;
    const losses = this.#entrants.map(({ confusion, refusal }) =>
      refusal ? Infinity : sum(confusion.map((row, k) => (costs ? dot(row, costs[k]) : sum(row) - row[k]))),
    );
    const leader = losses.indexOf(Math.min(...losses));
    const both = this.#bothWrong;
    const results = this.#entrants.map((entrant, m): Result => {
      const { refusal, confusion } = entrant;
      if (refusal) return { refusal };
      const perClass = classMetricsOf(confusion);
      const tested = sum(perClass.map((metrics) => metrics.tested));
      const errors = sum(perClass.map((metrics) => metrics.errors));
      const curves = (): ReturnType<typeof curveOf>[] =>
        entrant.evidence.map((evidence, k) => curveOf(evidence, (row) => this.#curveLabels[row] === k));
      return {
        tested,
        errors,
        errorRate: errors / tested,
        interval: wilsonInterval(errors / tested, this.#rows),
        confusion,
        perClass,
        balancedAccuracy: balancedAccuracy(perClass),
        ...(costs && { meanCost: losses[m] / tested }),
        best: losses[m] === losses[leader],
        pAgainstBest: mcNemar(both[m][m] - both[m][leader], both[leader][leader] - both[m][leader]),
        mistakes: entrant.mistakes(),
        ...(this.#curveShare > 0 && { curves: curves() }),
        notes: entrant.notes(),
      };
    });
    const isSample = this.#curveShare > 0 && this.#curveLabels.length < this.#rows;
    return { classes: this.#classes, results, ...(isSample && { curveSample: this.#curveLabels.length }) };
  }
}
