import type { ClassifierModel, Decisions, Label } from "@fisherkit/core";
import type { Engine } from "../engine.ts";
import type { Part } from "../rows/folds.ts";
import { type Task, wait } from "../task.ts";
import type { Answered, Tally } from "./tally.ts";

/** Past this many scores for a method, its curves come from a sample of the rows. */
const CURVE_SCORES = 500_000;

const GOLDEN_RATIO = 0.6180339887498949;

export interface Testing {
  readonly tally: Tally;
  readonly engine: Engine;
  /** The share of the rows that the curves use. */
  readonly curveShare: number;
}

/** A model to ask or, where one search has already decided every row, the classes that it chose. */
export type Answerer = ClassifierModel | { readonly classes: readonly Label[]; readonly chosen: Int32Array };

export function curveShareOf(testedRows: number, classes: number): number {
  return Math.min(1, CURVE_SCORES / (testedRows * classes));
}

function sampleOf(rows: Int32Array, share: number): number[] {
  const sampled: number[] = [];
  // Multiples of the golden ratio spread evenly, and follow no pattern that a file has.
  for (let i = 0; share > 0 && i < rows.length; i++)
    if ((rows[i] * GOLDEN_RATIO) % 1 < share) sampled.push(i);
  return sampled;
}

/** The place of each of a model's classes among all. A fold's model may have missed a rare class. */
export function placesAmong(all: readonly Label[], own: readonly Label[]): number[] {
  return own.map((label, k) => (all[k] === label ? k : all.indexOf(label)));
}

/** Asks every method about some rows of a fold, and counts the answers. */
export function* testPart(
  { tally, engine, curveShare }: Testing,
  answerers: readonly (Answerer | undefined)[],
  fold: number,
  part: Part,
): Task {
  const sampled = sampleOf(part.rows, curveShare);
  const wanted = { scores: sampled.length > 0, probabilities: sampled.length > 0 };
  const answered: (Answered | undefined)[] = answerers.map(() => undefined);
  for (const [m, answerer] of answerers.entries()) {
    if (!answerer || tally.records[m].refusal) continue;
    try {
      const decisions: Decisions =
        "chosen" in answerer
          ? { chosen: part.rows.map((row) => answerer.chosen[row]) }
          : yield* wait(engine.decide(answerer, part.data, wanted));
      answered[m] = { decisions, places: placesAmong(tally.classes, answerer.classes) };
    } catch (error) {
      tally.refuse(m, error);
    }
  }
  tally.addAnswers(fold, part, answered, sampled);
}
