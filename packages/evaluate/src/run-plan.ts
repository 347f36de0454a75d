import type { ClassifierLearner, Label } from "@fisherkit/core";
import { leaveOneOut, sum } from "@fisherkit/core/toolkit";
import type { Engine } from "./engine.ts";
import { crossValidate, type Trial } from "./fitting/cross-validate.ts";
import { Scoreboard } from "./fitting/scoreboard.ts";
import type { CompareSettings, Comparison } from "./results.ts";
import type { RowCounts } from "./rows/counts.ts";
import { type Folds, foldsOf, unsplitFold } from "./rows/folds.ts";
import type { RowSource } from "./rows/source.ts";
import { type Answerer, curveShareOf, testPart } from "./scores/test-part.ts";
import { repeatsOf, type SplitPlan, type TestPlan } from "./splits/plan.ts";
import { splitOf } from "./splits/split.ts";
import type { Task } from "./task.ts";
import { isTuned } from "./tuning/tuned-learner.ts";

export interface Run<L extends Label> {
  readonly source: RowSource;
  readonly counts: RowCounts<L>;
  readonly learners: readonly ClassifierLearner[];
  readonly plan: SplitPlan | TestPlan<RowSource>;
  readonly settings: CompareSettings;
  readonly engine: Engine;
}

function foldsFor({ source, counts, plan }: Run<Label>, repeat: number): Folds {
  if (plan.kind === "test") return unsplitFold(source, plan.data);
  if (plan.kind === "resubstitute") return unsplitFold(source, source);
  return foldsOf(source, splitOf(counts, plan, repeat));
}

function* curveShareFor({ counts, plan, settings }: Run<Label>): Task<number> {
  // A fold of one row has no curve.
  if (!settings.curves || (plan.kind === "leave-one-out" && !counts.groups)) return 0;
  const share = plan.kind === "holdout" ? plan.share : 1;
  const tested = plan.kind === "test" ? yield* plan.data.read() : sum(counts.counts) * share;
  return curveShareOf(tested, counts.classes.length);
}

/** Under leave-one-out, a method that only keeps its rows needs no new fit for each of them. */
function decideInOneSearch(board: Scoreboard, { source: { held }, plan }: Run<Label>): Map<number, Answerer> {
  const decided = new Map<number, Answerer>();
  if (plan.kind !== "leave-one-out" || !held || held.groups) return decided;
  for (const m of board.remaining.filter((own) => !isTuned(board.learners[own]))) {
    board.attempt(m, () => {
      const decisions = leaveOneOut(board.learners[m], held, {}, board.costsFor(m));
      if (!decisions) return;
      decided.set(m, { classes: held.classes, chosen: decisions.chosen });
      // For its notes.
      board.fit({ rows: held, moments: [] }, [m]);
    });
  }
  return decided;
}

/** Tests every learner on the same rows, wherever those come from. */
export function* runPlan<L extends Label>(run: Run<L>): Task<Comparison<L>> {
  const { counts, plan, settings, engine } = run;
  const board = new Scoreboard(run.learners, counts, settings);
  const testing = { tally: board, engine, curveShare: yield* curveShareFor(run) };
  const repeats = repeatsOf(plan);
  const decided = decideInOneSearch(board, run);
  let fits = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const folds = foldsFor(run, repeat);
    const refitted = board.remaining.filter((m) => !decided.has(m));
    const trial: Trial<readonly (Answerer | undefined)[]> = {
      needs: board.needsOf(refitted),
      fit: (training) => board.fit(training, refitted).map((model, m) => decided.get(m) ?? model),
      test: (models, fold, part) => testPart(testing, models, fold, part),
      endFold(fold) {
        board.endFold(fold);
        settings.onProgress?.((repeat + (fold + 1) / folds.tested) / repeats);
      },
    };
    yield* crossValidate(folds, trial, counts, engine);
    board.endRepeat();
    fits += folds.tested;
  }
  const comparison = board.finish();
  const isSplit = plan.kind !== "test" && plan.kind !== "resubstitute";
  const heldOut = isSplit ? comparison.baseline.tested / fits : 0;
  return { ...comparison, trainingRows: sum(counts.counts) - heldOut };
}
