import { type Decisions, fail, type Label, type Matrix, type Message } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import { refusalFrom } from "../refusals.ts";
import type { Baseline, CompareSettings, Comparison, Result } from "../results.ts";
import type { RowCounts } from "../rows/counts.ts";
import type { Part } from "../rows/folds.ts";
import { AnswerCounter, type AnswerCounts } from "./answer-counter.ts";
import { baselineAnswer, costsAmong, firstLeast, isLower, lossOf } from "./losses.ts";
import { MethodRecord } from "./method-record.ts";
import { SIGNIFICANCE_LEVEL } from "./significance.ts";
import { addRepeat, measuresOf, pBetween, type Totals } from "./totals.ts";

const CONFUSION_CELLS = 2 ** 27;

/** A model's decisions on a part. `places` has the place of each of its classes among all. */
export interface Answered {
  readonly decisions: Decisions;
  readonly places: readonly number[];
}

function checkSize(methods: number, classes: readonly Label[]): void {
  if (classes.length < 2) {
    fail(
      "BAD_LABELS",
      message("evaluate.one-class", "A comparison needs at least two classes, but every row is {label}.", {
        label: classes[0],
      }),
    );
  }
  if (methods * classes.length ** 2 > CONFUSION_CELLS) {
    fail(
      "TOO_LARGE",
      message(
        "evaluate.confusion-too-large",
        "Confusion matrices of {classes} classes for {methods} methods are past the limit. Compare fewer methods at once.",
        { classes: classes.length, methods },
      ),
    );
  }
}

function relativeToGreatest(costs: Matrix): Matrix {
  const greatest = Math.max(...costs.map((row) => Math.max(...row))) || 1;
  return costs.map((row) => row.map((cost) => cost / greatest));
}

/** Collects the answers of some methods and the baseline to the same rows, and makes their comparison. */
export class Tally<L extends Label = Label> {
  readonly classes: readonly L[];
  readonly records: readonly MethodRecord[];
  /** The class that the baseline answers. It is one for all the folds, since leaving out a row makes its class rarer. */
  readonly baseline: number;
  /** The costs as shares of the greatest, so that their squares cannot overflow. */
  readonly costs?: Matrix;
  readonly #givenCosts?: Matrix;
  #counter?: AnswerCounter;
  #totals?: Totals;
  /** Of the first repeat: the rows that the curves use, and all. */
  #sampledRows = 0;
  #testedRows = 0;

  constructor(methods: number, { classes, counts }: RowCounts<L>, settings: CompareSettings) {
    checkSize(methods, classes);
    this.classes = classes;
    this.records = Array.from({ length: methods }, () => new MethodRecord(classes.length, settings));
    this.#givenCosts = costsAmong(classes, settings.costs);
    this.costs = this.#givenCosts && relativeToGreatest(this.#givenCosts);
    this.baseline = baselineAnswer(counts, this.costs);
  }

  /** Takes a method out of the comparison. An error that is no refusal is thrown again. */
  refuse(m: number, error: unknown): void {
    const refusal = refusalFrom(error);
    this.records[m].refusal ??= refusal;
  }

  /** Does some work for a method, unless it has been refused. */
  attempt(m: number, work: () => void): void {
    if (this.records[m].refusal) return;
    try {
      work();
    } catch (error) {
      this.refuse(m, error);
    }
  }

  /** `sampled` lists the part's rows that the curves use. */
  addAnswers(
    fold: number,
    { data, rows }: Part,
    answered: readonly (Answered | undefined)[],
    sampled: readonly number[],
  ): void {
    const truth = data.labels as Int32Array;
    const repeat = this.#totals?.repeats ?? 0;
    const predictions = answered.map((own, m) => {
      if (!own) return undefined;
      const { decisions, places } = own;
      const isInPlace = places.every((place, k) => place === k);
      const predicted = isInPlace ? decisions.chosen : decisions.chosen.map((k) => places[k]);
      this.records[m].rows.add({ repeat, rows, truth, predicted });
      if (sampled.length > 0) this.records[m].curves?.add(fold, truth, decisions, places, sampled);
      return predicted;
    });
    if (repeat === 0) {
      this.#sampledRows += sampled.length;
      this.#testedRows += data.rows;
    }
    this.#counter ??= new AnswerCounter(this.records.length + 1, this.classes.length, this.costs);
    this.#counter.add(truth, [...predictions, new Int32Array(data.rows).fill(this.baseline)], data.groups);
  }

  endFold(fold: number): void {
    for (const { curves } of this.records) curves?.endFold(fold);
  }

  endRepeat(): void {
    if (this.#counter) this.addCounts(this.#counter.finish());
    this.#counter = undefined;
  }

  /** Adds one whole repeat, whose answers may have been counted elsewhere, as in a database. */
  addCounts(counts: AnswerCounts): void {
    this.#totals = addRepeat(this.#totals, counts);
  }

  finish(from: Baseline["from"] = "training"): Comparison<L> {
    const totals = this.#totals;
    const last = this.records.length;
    if (!totals || sum(totals.confusions[last].map(sum)) === 0)
      fail("BAD_ROWS", message("evaluate.no-test-rows", "There are no rows to test."));
    const losses = totals.confusions.map((confusion, m) =>
      this.records[m]?.refusal ? Infinity : lossOf(confusion, this.costs),
    );
    const leader = firstLeast(losses.slice(0, last));
    const results = this.records.map((record, m): Result => {
      if (record.refusal) return { refusal: record.refusal };
      const beatsBaseline = isLower(losses[m], losses[last]);
      return {
        ...measuresOf(totals, m, this.#givenCosts),
        beatsBaseline,
        best: beatsBaseline && !isLower(losses[leader], losses[m]),
        pAgainstBest: pBetween(totals, losses, m, leader),
        pAgainstBaseline: pBetween(totals, losses, m, last),
        ...record.finish(),
      };
    });
    const baseline = { answer: this.baseline, from, ...measuresOf(totals, last, this.#givenCosts) };
    const isSample = this.#sampledRows > 0 && this.#sampledRows < this.#testedRows;
    return {
      classes: this.classes,
      results,
      baseline,
      lead: leadOf(results[leader]),
      repeats: totals.repeats,
      ...(totals.groups && { groups: Math.round(totals.groups.count / totals.repeats) }),
      ...(isSample && { curveSample: this.#sampledRows }),
      notes: notesOn(results),
    };
  }
}

function leadOf(leader: Result | undefined): Comparison["lead"] {
  if (!leader?.beatsBaseline) return "none";
  return leader.pAgainstBaseline <= SIGNIFICANCE_LEVEL ? "real" : "chance";
}

function notesOn(results: readonly Result[]): Message[] {
  if (!results.some(({ curves }) => curves?.every((curve) => curve === null))) return [];
  return [
    message(
      "evaluate.no-curves",
      "There are no ROC or precision-recall areas: they need rows of two classes that the same model tested, as in k-fold cross-validation.",
    ),
  ];
}
