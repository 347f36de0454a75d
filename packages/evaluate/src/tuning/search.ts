import type { Cost, Dataset, Refusal } from "@fisherkit/core";
import { hasProbabilities } from "@fisherkit/core/toolkit";
import { THIS_THREAD } from "../engine.ts";
import { crossValidate, type Trial } from "../fitting/cross-validate.ts";
import { sharedNeeds } from "../fitting/needs.ts";
import { Stage } from "../fitting/stage.ts";
import { isRefusal, throwRefusal } from "../refusals.ts";
import { countRows } from "../rows/counts.ts";
import { foldsOf } from "../rows/folds.ts";
import { heldRows } from "../rows/source.ts";
import { costsAmong, firstLeast } from "../scores/losses.ts";
import { placesAmong } from "../scores/test-part.ts";
import { splitOf } from "../splits/split.ts";
import { runSync, wait } from "../task.ts";
import { type InnerFold, testCandidates } from "./candidates.ts";
import type { TunedLearner } from "./tuned-learner.ts";

/** One inner cross-validation. A candidate that was refused has null. */
export interface Search {
  /** A place among the candidates. */
  readonly chosen: number;
  readonly folds: number;
  readonly errorRates: readonly (number | null)[];
  readonly meanCosts?: readonly (number | null)[];
}

/** Chooses the candidate with the fewest errors, or the least cost, in cross-validation on these rows. */
export function searchGrid(learner: TunedLearner, data: Dataset, costs?: readonly Cost[]): Search {
  const counts = countRows(data);
  const prices = costsAmong(data.classes, costs);
  const totals = learner.candidates.map(() => ({ errors: 0, cost: 0 }));
  let remaining = learner.simplestFirst;
  let refusal: Refusal | undefined;
  let tested = 0;

  function testFold(stage: Stage, test: Dataset): void {
    const truth = test.labels as Int32Array;
    const answered = new Set<number>();
    const report: InnerFold["report"] = (place, outcome) => {
      if (isRefusal(outcome)) {
        if (place === remaining[0]) refusal ??= outcome;
        return;
      }
      answered.add(place);
      const places = placesAmong(data.classes, outcome.classes);
      for (let i = 0; i < truth.length; i++) {
        const predicted = places[outcome.chosen[i]];
        if (predicted === truth[i]) continue;
        totals[place].errors++;
        totals[place].cost += prices?.[truth[i]][predicted] ?? 1;
      }
    };
    const members = remaining.map((place) => ({ place, steps: learner.candidates[place].steps }));
    testCandidates({ stage, test, costs: hasProbabilities(learner) ? costs : undefined, report }, members);
    // A fold that no candidate can learn from, as when it holds a whole class, tells nothing about them.
    if (answered.size === 0) return;
    remaining = remaining.filter((place) => answered.has(place));
    tested += test.rows;
  }

  const folds = Math.min(learner.folds, counts.groups?.size ?? data.rows);
  const split = splitOf(counts, { kind: "k-fold", folds, seed: learner.seed });
  const trial: Trial<Stage> = {
    needs: sharedNeeds(learner.candidates.map(({ steps }) => steps)),
    fit: Stage.of,
    test: (stage, _, part) => wait(testFold(stage, part.data)),
  };
  runSync(crossValidate(foldsOf(heldRows(data), split), trial, counts, THIS_THREAD));
  if (tested === 0) throwRefusal(refusal as Refusal);

  const perRow = (name: "errors" | "cost"): (number | null)[] =>
    totals.map((own, place) => (remaining.includes(place) ? own[name] / tested : null));
  return {
    chosen: remaining[firstLeast(remaining.map((place) => totals[place].cost))],
    folds,
    errorRates: perRow("errors"),
    ...(prices && { meanCosts: perRow("cost") }),
  };
}
