import type { Block, BlockFunction } from "../data/rows.ts";
import type { Shapes } from "../plugin/shapes.ts";
import type { Scoring, Transform } from "./types.ts";

export type BlockMap = (block: Block) => Block;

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
}

export interface ScoringRunner<O extends Scoring = Scoring> extends RunnerBase<O> {
  scorer(operation: O): BlockFunction;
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
