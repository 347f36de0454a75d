// Takes training data, as rows or as moments, through transforms.
import type { Dataset } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { type Block, forEachBlock, type Rows } from "../data/rows.ts";
import { fail } from "../errors.ts";
import { message } from "../messages/message.ts";
import type { Moments, Spread } from "../moments/moments.ts";
import { projectMoments } from "../moments/project.ts";
import { pickMoments, scaleMoments } from "../moments/transform.ts";
import { type BlockMap, chain } from "./runner.ts";
import { runnable } from "./transforms.ts";
import type { Transform } from "./types.ts";

/** `columns` is the number of outputs. */
export function mapRows(data: Rows, columns: number, map: BlockMap, mayBeMissing = false): Block {
  const values = new Float64Array(data.rows * columns);
  forEachBlock(data, columns, (block, first) => values.set(map(block).values, first * columns), mayBeMissing);
  for (let at = 0; at < values.length; at++) {
    if (Number.isFinite(values[at])) continue;
    const row = Math.floor(at / columns) + 1;
    fail(
      "OUT_OF_RANGE",
      message("core.no-finite-axis", "Row {row} has a value too large for this model.", { row }),
    );
  }
  return { values, rows: data.rows, columns };
}

export function transformRows<L extends Label>(
  data: Dataset<L>,
  transforms: readonly Transform[],
): Dataset<L> {
  const runnables = transforms.map(runnable);
  const features = runnables.reduce(
    (inputs, { operation, runner }) => runner.outputs(operation, inputs),
    data.features,
  );
  return {
    ...data,
    ...mapRows(data, features.length, chain(runnables), transforms[0]?.kind === "fill"),
    features,
  };
}

/** The moments that the transformed rows would have, with at least `spread` of scatter. */
export function transformMoments<L extends Label>(
  given: Moments<L>,
  transforms: readonly Transform[],
  spread?: Spread,
): Moments<L> {
  return transforms.reduce((moments, transform, place) => {
    const kept = place === transforms.length - 1 ? spread : undefined;
    switch (transform.kind) {
      case "project":
        return projectMoments(moments, transform, kept);
      case "scale":
        return scaleMoments(moments, transform, kept);
      case "pick":
        return pickMoments(moments, transform.columns, kept);
      default:
        // Moments are only ever made of complete rows, which leaves nothing to fill.
        return moments;
    }
  }, given);
}
