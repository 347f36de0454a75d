import type { Dataset } from "../data/dataset.ts";
import type { Block, BlockFunction } from "../data/rows.ts";
import type { Matrix, Vector } from "../linear/matrix.ts";
import type { Note } from "../messages/message.ts";
import type { Moments, Spread } from "../moments/moments.ts";
import type { AffineMap } from "../moments/project.ts";
import type { OptionSchemas, ResolvedOptions } from "./options.ts";
import type { Shapes } from "./shapes.ts";
import type { Names, WorkingTable } from "./working.ts";

export type Needs = "moments" | "rows";

/**
 * A change to the features that leaves a classifier's decisions alone, or the distances between
 * projected rows. "scale" is one common factor, "units" is a factor for each feature, and "affine" is
 * any invertible linear map.
 */
export type Invariance = "shift" | "scale" | "units" | "rotation" | "affine";

/** A value, or a function that works it out from the options. */
export type ByOptions<S extends OptionSchemas, T> = T | { of(options: ResolvedOptions<S>): T }["of"];

export interface WorkingContext<S extends OptionSchemas> extends Names {
  readonly options: ResolvedOptions<S>;
  /** The training moments with every class's scatter, when the caller has them. */
  readonly moments?: Moments;
}

export interface Definition<S extends OptionSchemas, N extends Needs, P> {
  /** Lower-case words joined by hyphens. It names the method in a SPEC and in saved models. */
  readonly id: string;
  readonly title: ByOptions<S, string>;
  readonly description: string;
  /** Of the saved parameters. Raise it when their meaning changes. */
  readonly version: number;
  readonly needs: N;
  /** The scatter that `fit` reads from moments. By default, a matrix for each class. */
  readonly spread?: ByOptions<S, Spread>;
  /** For a method that works only with exactly so many. */
  readonly only?: { readonly features?: number; readonly classes?: number };
  readonly options: S;
  readonly shapes: ByOptions<S, Shapes>;
  readonly invariances?: ByOptions<S, readonly Invariance[]>;
  /** Returns plain JSON. Every class has at least one row. */
  fit(data: N extends "rows" ? Dataset : Moments, options: ResolvedOptions<S>, note: Note): P;
  working?(parameters: P, context: WorkingContext<S>): WorkingTable[];
}

/** g(x) = (x − centre)ᵀ·quadratic·(x − centre) + linear·(x − centre) + constant */
export interface Discriminant {
  readonly centre: Vector;
  readonly quadratic?: Matrix;
  readonly linear: Vector;
  readonly constant: number;
}

export interface ClassifierDefinition<
  S extends OptionSchemas = OptionSchemas,
  N extends Needs = Needs,
  P = unknown,
> extends Definition<S, N, P> {
  /** Scores a block: rows × classes, all finite, and the greatest wins. */
  scorer(parameters: P, options: ResolvedOptions<S>): BlockFunction;
  /** Only for a method that has probabilities. Turns a block's scores into them. */
  probabilities?(scores: Block): Float64Array;
  /** How typical each row is of the class chosen for it, from 0 to 1. */
  typicality?(parameters: P, options: ResolvedOptions<S>): (block: Block, chosen: Int32Array) => Float64Array;
  /** The scores as formulas, where they are linear or quadratic; log posteriors if there are probabilities. */
  discriminants?(parameters: P, options: ResolvedOptions<S>): Discriminant[];
}

/** The axes part of the way through a projection, for figures. */
export interface Stage {
  readonly title: string;
  readonly axes: Matrix;
}

export interface ProjectionDefinition<
  S extends OptionSchemas = OptionSchemas,
  N extends Needs = Needs,
  P extends AffineMap = AffineMap,
> extends Definition<S, N, P> {
  /** Whether `fit` reads the classes. By default it does. */
  readonly supervised?: ByOptions<S, boolean>;
  /** B, with a row for each axis, such that centre + y·B restores x as far as the axes can. */
  inverse?(parameters: P): Matrix;
  stages?(parameters: P): Stage[];
}

export function byOptions<T>(value: ByOptions<OptionSchemas, T>, options: ResolvedOptions): T {
  return typeof value === "function" ? (value as (options: ResolvedOptions) => T)(options) : value;
}
