import type { Block } from "../data/rows.ts";
import type { Chooser, LinearForm } from "../kernels/choice.ts";
import type { Shapes } from "../plugin/shapes.ts";
import type { Scoring, Transform } from "./types.ts";

export type BlockMap = (block: Block) => Block;

/** Distances this close are a tie: 0.3 − 0.2 and 0.2 − 0.1 differ only by rounding. */
export const TIE = 1e-12;

/** Rows × classes. */
export interface BlockScores {
  readonly scores: Float64Array;
  /** Distances, of which the least wins among classes that tie. */
  readonly tieBreaks?: Float64Array;
}

interface RunnerBase<O extends Transform | Scoring> {
  readonly kind: O["kind"];
  /** Of the operation's fields. "features" is the number of its inputs. */
  shapes(operation: O): Shapes;
  /** What else a saved operation must satisfy. */
  isSound?(operation: O, features: number): boolean;
}

export interface TransformRunner<O extends Transform = Transform> extends RunnerBase<O> {
  outputs(operation: O, inputs: readonly string[]): readonly string[];
  map(operation: O): BlockMap;
  /** Linear scores of its outputs, as scores of its inputs, if that saves work. */
  fuse?(operation: O, form: LinearForm): LinearForm | undefined;
}

export interface ScoringRunner<O extends Scoring = Scoring> extends RunnerBase<O> {
  scorer(operation: O): (block: Block) => BlockScores;
  /** A quicker way to the same classes, through the `transforms` before it too, where no scores are wanted. */
  chooser?(operation: O, transforms: readonly RunnableTransform[]): Chooser | undefined;
  /** Scores training rows, each without the kept row in `skipped` and with its own `changes` to the operation. */
  leftOutScorer?(
    operation: O,
  ): (block: Block, skipped: Int32Array, changes: readonly Partial<Scoring>[]) => BlockScores;
  /** How many values a block should have, if not as many as fit the cache. */
  readonly blockValues?: number;
}

/** The code for one kind of operation. A plugin lists those that it uses, so that its bundle carries no others. */
export type Runner = TransformRunner | ScoringRunner;

export function isTransformRunner(runner: Runner): runner is TransformRunner {
  return "map" in runner;
}

/** A transform with the code that runs it. */
export interface RunnableTransform {
  readonly operation: Transform;
  readonly runner: TransformRunner;
}

export function chain(transforms: readonly RunnableTransform[]): BlockMap {
  const maps = transforms.map(({ operation, runner }) => runner.map(operation));
  return (block) => maps.reduce((current, map) => map(current), block);
}
