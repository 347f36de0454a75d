import type { Cost, Label, Matrix, Message, OptionValue, Refusal, Text } from "@fisherkit/core";
import type { Curve } from "./scores/curves.ts";
import type { ClassMetrics } from "./scores/metrics.ts";

export interface CompareSettings {
  /** Methods with probabilities decide by least risk, and every method is judged by its mean cost. */
  readonly costs?: readonly Cost[];
  /** Whether to work out the ROC and precision-recall curves. */
  readonly curves?: boolean;
  /** Whether to keep the answer for every tested row. */
  readonly answers?: boolean;
  /** Called with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

export interface Mistake {
  /** Counted from 0 among the tested data's rows. */
  readonly row: number;
  /** Places in `classes`. */
  readonly truth: number;
  readonly predicted: number;
}

/** Columns with an entry for each time that a row was tested, by repeat and then by row. All count from 0. */
export type Answers = Readonly<Record<keyof Mistake | "repeat", Int32Array>>;

/** With repeats, the counts are totals. */
export interface Measures {
  readonly tested: number;
  readonly errors: number;
  readonly errorRate: number;
  /** 95%, by Wilson's method. Repeats do not narrow it, and a group's rows do not count as independent. */
  readonly interval: readonly [number, number];
  /** A row is a true class, in the order of `classes`. */
  readonly confusion: Matrix;
  readonly perClass: readonly ClassMetrics[];
  readonly balancedAccuracy: number;
  readonly meanCost?: number;
}

/** What always answering the commonest class gives or, with costs, the cheapest. */
export interface Baseline extends Measures {
  /** Its place in `classes`. */
  readonly answer: number;
  /** The rows that chose the answer. Saved models come without their training rows. */
  readonly from: "training" | "tested";
}

export interface TunedOption {
  /** The step's place in the pipeline, and its plugin's id. */
  readonly step: number;
  readonly plugin: string;
  readonly name: string;
}

export interface TriedValues {
  /** One for each tuned option. */
  readonly values: readonly OptionValue[];
  /** In how many fits these values were chosen. */
  readonly chosen: number;
  /** In the inner folds, averaged over the fits. It is null if the method always refused these values. */
  readonly errorRate: number | null;
  readonly meanCost?: number | null;
}

/** The inner errors show how the values compare. The least of them is optimistic. */
export interface Tuning {
  readonly options: readonly TunedOption[];
  /** How many times a choice was made, and with how many inner folds at most. */
  readonly fits: number;
  readonly folds: number;
  /** Every combination, in the order given; the last option changes fastest. */
  readonly candidates: readonly TriedValues[];
}

export interface FeatureUse {
  readonly fits: number;
  /** The features that any fit chose, the most chosen first. */
  readonly counts: readonly { readonly feature: string; readonly fits: number }[];
}

export interface Scored extends Measures {
  /** Whether it has fewer errors than the baseline or, with costs, a lower cost. */
  readonly beatsBaseline: boolean;
  /** Whether it beats the baseline, and no method beats it. */
  readonly best: boolean;
  /**
   * McNemar's p against the first method that no other beats. With costs it tests the costs, and with
   * groups it counts groups. Above 0.05, the gap may well be chance.
   */
  readonly pAgainstBest: number;
  readonly pAgainstBaseline: number;
  /** The first 10,000 of the first repeat, by row. */
  readonly mistakes: readonly Mistake[];
  readonly answers?: Answers;
  /** One for each class, averaged over the folds. */
  readonly curves?: readonly (Curve | null)[];
  readonly tuning?: Tuning;
  /** Only where a fit left features out. */
  readonly featureUse?: FeatureUse;
  /** What was dropped or shrunk in fitting, in English. */
  readonly notes: readonly string[];
  readonly noteMessages: readonly Text[];
  readonly refusal?: undefined;
}

export interface Refused extends Partial<Record<Exclude<keyof Scored, "refusal">, undefined>> {
  readonly refusal: Refusal;
}

export type Result = Scored | Refused;

export interface Comparison<L extends Label = Label> {
  readonly classes: readonly L[];
  /** In the order of the learners. */
  readonly results: readonly Result[];
  readonly baseline: Baseline;
  /** Of the best method over the baseline: there is none, it may be chance (p > 0.05), or it is real. */
  readonly lead: "none" | "chance" | "real";
  readonly repeats: number;
  /** How many rows a model learnt from, on average. */
  readonly trainingRows?: number;
  /** How many groups a repeat tested, if the rows have groups. */
  readonly groups?: number;
  /** How many rows the curves come from, if that is a sample of the tested rows. */
  readonly curveSample?: number;
  /** About the testing as a whole. */
  readonly notes: readonly Message[];
}

export function isScored(result: Result): result is Scored {
  return !result.refusal;
}
