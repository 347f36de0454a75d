import { alignRows } from "../data/columns.ts";
import type { Label } from "../data/labels.ts";
import type { Block, RowsInput } from "../data/rows.ts";
import { scale, transpose, unflatten } from "../linear/matrix.ts";
import type { AffineMap } from "../moments/project.ts";
import { mapRows } from "../operations/apply.ts";
import { chain } from "../operations/runner.ts";
import { runnable } from "../operations/transforms.ts";
import type { Transform } from "../operations/types.ts";
import type { ProjectionDefinition } from "../plugin/contract.ts";
import { outputsOf } from "../plugin/fitted-step.ts";
import { type FittedStep, fillsMissing } from "../plugin/step.ts";
import type { PredictInput } from "./classifier-model.ts";
import { refuseCosts } from "./costs.ts";
import { assembleModel, lazy, type ModelBase, type ModelState } from "./model.ts";
import { preparationOf } from "./preparation.ts";

interface Invertible {
  /** The rows that give `y`, as far as the kept axes tell. Only where every step has an inverse. */
  inverse(y: RowsInput): number[][];
}

interface Projection<L extends Label, P> extends ModelBase<L, P>, Partial<Invertible> {
  readonly kind: "projection";
  readonly costs?: undefined;
  /** axis1, axis2, …, or the features' own names where no step mixes them. */
  readonly outputs: readonly string[];
  /** Rows × outputs. */
  transform(x: PredictInput): number[][];
  /** The same, flat, for many rows. */
  transformFlat(x: PredictInput): Block;
}

/** `O` is "inverse" if the method is known to have one. */
export type ProjectionModel<L extends Label = Label, P = AffineMap, O extends "inverse" = never> = Pick<
  Invertible,
  O
> &
  Projection<L, P>;

function inverseOf(step: FittedStep): readonly Transform[] {
  const plugin = step.plugin as ProjectionDefinition;
  const parameters = step.parameters as AffineMap;
  if (!plugin.inverse) return plugin.inverseOperations?.(parameters) ?? [];
  const { centre, axes } = parameters;
  return [
    { kind: "project", centre: axes.map(() => 0), axes: transpose(plugin.inverse(parameters)) },
    { kind: "scale", centre: scale(centre, -1), factors: centre.map(() => 1) },
  ];
}

export function projectionModel<L extends Label, P>(state: ModelState<L>): ProjectionModel<L, P> {
  const { steps } = state;
  const last = steps[steps.length - 1];
  if (state.costs?.length) refuseCosts(last.plugin.id);
  const features = [...state.features];
  const outputs = Object.freeze([...outputsOf(last)]);
  const { usedFeatures, transforms } = preparationOf(features, steps);
  const forward = lazy(() => chain(transforms));
  const backward = lazy(() => chain(steps.toReversed().flatMap(inverseOf).map(runnable)));
  const transformFlat = (x: PredictInput): Block =>
    mapRows(alignRows(x, features, usedFeatures), outputs.length, forward(), fillsMissing(steps[0]));
  const inverse = (y: RowsInput): number[][] =>
    unflatten(mapRows(alignRows(y, outputs), features.length, backward()).values, features.length);
  return assembleModel(
    { ...state, costs: undefined },
    {
      kind: "projection" as const,
      usedFeatures,
      outputs,
      transformFlat,
      transform: (x: PredictInput) => unflatten(transformFlat(x).values, outputs.length),
      ...(steps.every(({ plugin }) => "inverse" in plugin || "inverseOperations" in plugin) && { inverse }),
    },
  );
}
