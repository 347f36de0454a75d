import { alignRows } from "../data/columns.ts";
import type { Label } from "../data/labels.ts";
import { type Block, forEachBlock, type Rows, type RowsInput } from "../data/rows.ts";
import { fail } from "../errors.ts";
import { projector, rescaler } from "../kernels/products.ts";
import { scale, transpose, unflatten } from "../linear/matrix.ts";
import type { AffineMap } from "../moments/project.ts";
import type { ProjectionDefinition } from "../plugin/contract.ts";
import type { FittedStep } from "../plugin/step.ts";
import type { PredictInput } from "./classifier-model.ts";
import { assembleModel, featuresAt, lazy, type ModelBase } from "./model.ts";
import type { ModelState } from "./saved.ts";

export interface ProjectionModel<L extends Label = Label, P = AffineMap> extends ModelBase<L, P> {
  readonly kind: "projection";
  /** axis1, axis2, … */
  readonly outputs: readonly string[];
  /** Rows × axes. */
  transform(x: PredictInput): number[][];
  /** The same, flat, for many rows. */
  transformFlat(x: PredictInput): Block;
  /** The rows that give `y`, as far as the kept axes tell. Only where every step has an inverse. */
  inverse?(y: RowsInput): number[][];
}

type BlockMap = (block: Block) => Block;

function chain(make: () => BlockMap[]): BlockMap {
  const maps = lazy(make);
  return (block) => maps().reduce((current, map) => map(current), block);
}

/** Takes a block through fitted projections. */
export function projectThrough(steps: readonly FittedStep[]): BlockMap {
  return chain(() =>
    steps.map(({ parameters }) =>
      projector((parameters as AffineMap).centre, (parameters as AffineMap).axes),
    ),
  );
}

function restoreThrough(steps: readonly FittedStep[]): BlockMap {
  return chain(() =>
    steps.toReversed().flatMap(({ plugin, parameters }) => {
      const { centre, axes } = parameters as AffineMap;
      const basis = (plugin as ProjectionDefinition).inverse?.(parameters as AffineMap) ?? [];
      return [
        projector(
          axes.map(() => 0),
          transpose(basis),
        ),
        rescaler(
          scale(centre, -1),
          centre.map(() => 1),
        ),
      ];
    }),
  );
}

export function mapRows(data: Rows, columns: number, map: BlockMap): Block {
  const values = new Float64Array(data.rows * columns);
  forEachBlock(data, columns, (block, first) => values.set(map(block).values, first * columns));
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at])) {
      fail("OUT_OF_RANGE", `Row ${Math.floor(at / columns) + 1} has a value too large for this model.`);
    }
  }
  return { values, rows: data.rows, columns };
}

export function projectionModel<L extends Label, P>(state: ModelState<L>): ProjectionModel<L, P> {
  const { steps } = state;
  const features = [...state.features];
  const outputs = Object.freeze(featuresAt(state, steps.length));
  const forward = projectThrough(steps);
  const backward = restoreThrough(steps);
  const transformFlat = (x: PredictInput): Block => mapRows(alignRows(x, features), outputs.length, forward);
  const inverse = (y: RowsInput): number[][] =>
    unflatten(mapRows(alignRows(y, outputs), features.length, backward).values, features.length);
  return assembleModel(
    { ...state, costs: undefined },
    {
      kind: "projection" as const,
      outputs,
      transformFlat,
      transform: (x: PredictInput) => unflatten(transformFlat(x).values, outputs.length),
      ...(steps.every(({ plugin }) => "inverse" in plugin) && { inverse }),
    },
  );
}
