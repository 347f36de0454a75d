import type { Cost, ErrorCode, Label, Matrix } from "@fisherkit/core";
import type { Curve } from "./curves.ts";
import type { ClassMetrics } from "./metrics.ts";

export interface CompareSettings {
  /** Methods with probabilities decide by least risk, and every method gets a mean cost. */
  readonly costs?: readonly Cost[];
  /** Whether to work out the ROC and precision-recall curves. */
  readonly curves?: boolean;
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

/** With repeats, the counts cover them all; the mistakes, curves and McNemar's test are of the first. */
export interface Scored {
  readonly tested: number;
  readonly errors: number;
  readonly errorRate: number;
  /** 95%, by Wilson's method. Repeats do not narrow it, since they reuse the rows. */
  readonly interval: readonly [number, number];
  /** A row is a true class, in the order of `classes`. */
  readonly confusion: Matrix;
  readonly perClass: readonly ClassMetrics[];
  readonly balancedAccuracy: number;
  readonly meanCost?: number;
  /** Whether no method has fewer errors or, with costs, a lower cost. */
  readonly best: boolean;
  /** McNemar's p against the first of the best. Above 0.05, the gap may well be chance. */
  readonly pAgainstBest: number;
  /** The first 10,000, by row. */
  readonly mistakes: readonly Mistake[];
  /** One for each class. */
  readonly curves?: readonly (Curve | null)[];
  /** What was dropped or shrunk in fitting. */
  readonly notes: readonly string[];
  readonly refusal?: undefined;
}

export interface Refused {
  readonly refusal: { readonly code: ErrorCode; readonly message: string };
}

export type Result = Scored | Refused;

export interface Comparison<L extends Label = Label> {
  readonly classes: readonly L[];
  /** In the order of the learners. */
  readonly results: readonly Result[];
  /** How many rows the curves come from, if that is a sample of the tested rows. */
  readonly curveSample?: number;
}

export function isScored(result: Result): result is Scored {
  return !result.refusal;
}
