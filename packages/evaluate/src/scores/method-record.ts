import type { ClassifierModel, Refusal } from "@fisherkit/core";
import { english } from "@fisherkit/core/messages";
import type { Scored } from "../results.ts";
import type { Search } from "../tuning/search.ts";
import { tuningOf } from "../tuning/summary.ts";
import type { Grid } from "../tuning/tuned-learner.ts";
import { FeatureCounter } from "./feature-use.ts";
import { FoldCurves } from "./fold-curves.ts";
import { FoldNotes } from "./notes.ts";
import { RowAnswers } from "./row-answers.ts";

type Details = Pick<
  Scored,
  "mistakes" | "answers" | "curves" | "tuning" | "featureUse" | "notes" | "noteMessages"
>;

/** What is gathered about one method, apart from its counts. */
export class MethodRecord {
  /** The first one, which takes the method out of the comparison. */
  refusal?: Refusal;
  tuned?: { readonly grid: Grid; readonly searches: Search[] };
  readonly rows: RowAnswers;
  readonly curves?: FoldCurves;
  readonly #notes = new FoldNotes();
  readonly #features = new FeatureCounter();

  constructor(classes: number, wanted: { readonly curves?: boolean; readonly answers?: boolean }) {
    this.rows = new RowAnswers(wanted.answers ?? false);
    this.curves = wanted.curves ? new FoldCurves(classes) : undefined;
  }

  addModel(model: ClassifierModel): void {
    this.#notes.add(model.noteMessages);
    this.#features.add(model);
  }

  finish(): Details {
    const answers = this.rows.answers();
    const featureUse = this.#features.finish();
    const noteMessages = this.#notes.finish();
    return {
      mistakes: this.rows.mistakes(),
      ...(answers && { answers }),
      ...(this.curves && { curves: this.curves.finish() }),
      ...(this.tuned && { tuning: tuningOf(this.tuned.grid, this.tuned.searches) }),
      ...(featureUse && { featureUse }),
      notes: noteMessages.map(english),
      noteMessages,
    };
  }
}
