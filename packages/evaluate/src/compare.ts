import {
  type ClassifierLearner,
  type DataInput,
  type Dataset,
  dataset,
  fail,
  type Label,
  type Moments,
  momentsOf,
  selectRows,
} from "@fisherkit/core";
import { show } from "@fisherkit/core/messages";
import { checkValues } from "@fisherkit/core/toolkit";
import { countsOf, forEachFold, membersOfFolds, mergerOf } from "./folds.ts";
import { DEFAULT_PLAN, foldDealer, type Plan, repeatsOf } from "./plan.ts";
import { type CompareSettings, type Comparison, isScored, type Scored } from "./results.ts";
import { Scoreboard, withClasses } from "./scoreboard.ts";

/** Up to this many folds and numbers of scatter, every fold's moments are kept, so the rows are read once. */
const KEPT_FOLDS = 32;
const KEPT_NUMBERS = 2 ** 26;

function crossValidate(
  board: Scoreboard<Label>,
  data: Dataset,
  folds: Int32Array,
  count: number,
  repeat: number,
  onFold: (done: number) => void,
): void {
  const members = membersOfFolds(folds, count);
  const { spread } = board;
  const fromRows = (from: number, to: number): Moments =>
    momentsOf(
      selectRows(
        data,
        members.slice(from, to).flatMap((rows) => [...rows]),
      ),
      spread,
    );
  const isKept = count <= KEPT_FOLDS && count * data.classes.length * data.columns ** 2 <= KEPT_NUMBERS;
  const parts = isKept ? members.map((rows) => selectRows(data, rows)) : [];
  forEachFold(
    count,
    isKept ? mergerOf(parts.map((part) => momentsOf(part, spread))) : fromRows,
    (fold, others) => {
      const models = board.fit(others, () =>
        selectRows(
          data,
          folds.map((_, row) => row).filter((row) => folds[row] !== fold),
        ),
      );
      board.test(models, parts[fold] ?? selectRows(data, members[fold]), (i) => members[fold][i], repeat);
      onFold(fold + 1);
    },
  );
}

/**
 * Tests every learner on the same rows. Each step of a pipeline is fitted inside the fold.
 * A learner that cannot be fitted gets its refusal as its result.
 *
 * @example compare({ x, y }, [med(), micd()], { kind: "k-fold", folds: 10, seed: 7 })
 */
export function compare<L extends Label>(
  input: DataInput<L> | Dataset<L>,
  learners: readonly ClassifierLearner[],
  plan: Plan<L> = DEFAULT_PLAN,
  settings: CompareSettings = {},
): Comparison<L> {
  const given = dataset(input);
  const data = withClasses(given, given.classes);
  // Checked here, where a message can give the caller's own row number.
  checkValues(data);
  const { onProgress = () => {} } = settings;
  const once = (
    training: Dataset<L>,
    tested: Dataset<L>,
    rowOf = (i: number): number => i,
  ): Comparison<L> => {
    const board = new Scoreboard(learners, data, tested.rows, settings);
    board.test(
      board.fit(momentsOf(training, board.spread), () => training),
      tested,
      rowOf,
    );
    return board.finish();
  };
  switch (plan.kind) {
    case "resubstitute":
      return once(data, data);
    case "test":
      return once(data, withClasses(dataset(plan.data), data.classes));
    case "holdout": {
      const [tested, training] = membersOfFolds(
        foldDealer(countsOf(data), plan)(data.labels as Int32Array),
        2,
      );
      return once(selectRows(data, training), selectRows(data, tested), (i) => tested[i]);
    }
    case "leave-one-out": {
      const board = new Scoreboard(learners, data, data.rows, settings);
      const folds = new Int32Array(data.rows).map((_, row) => row);
      crossValidate(board, data, folds, data.rows, 0, (done) => onProgress(done / data.rows));
      return board.finish();
    }
    case "k-fold": {
      const board = new Scoreboard(learners, data, data.rows, settings);
      const repeats = repeatsOf(plan);
      for (let repeat = 0; repeat < repeats; repeat++) {
        const folds = foldDealer(countsOf(data), plan, repeat)(data.labels as Int32Array);
        crossValidate(board, data, folds, plan.folds, repeat, (done) =>
          onProgress((repeat + done / plan.folds) / repeats),
        );
      }
      return board.finish();
    }
    default:
      return fail(
        "BAD_OPTION",
        `${show(plan)} is no plan. Its kind is test, resubstitute, holdout, k-fold or leave-one-out.`,
      );
  }
}

/** The same for one learner, whose refusal is thrown. */
export function evaluate<L extends Label>(
  input: DataInput<L> | Dataset<L>,
  learner: ClassifierLearner,
  plan?: Plan<L>,
  settings?: CompareSettings,
): Scored & { readonly classes: readonly L[] } {
  const {
    classes,
    results: [result],
  } = compare(input, [learner], plan, settings);
  return isScored(result) ? { classes, ...result } : fail(result.refusal.code, result.refusal.message);
}
