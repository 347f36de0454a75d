import { numberedNames } from "../data/dataset.ts";
import { pickColumns } from "../data/rows.ts";
import { projector, rescaler } from "../kernels/products.ts";
import { fuseProject, fuseScale } from "./fuse.ts";
import type { RunnableTransform, TransformRunner } from "./runner.ts";
import type { Fill, PickColumns, Project, Scale, Transform } from "./types.ts";

export const fillOperation: TransformRunner<Fill> = {
  kind: "fill",
  shapes: () => ({ values: ["features"] }),
  outputs: (_, inputs) => inputs,
  map: (fill) => (block) => {
    const values = block.values.slice();
    for (let at = 0; at < values.length; at++) {
      if (Number.isNaN(values[at])) values[at] = fill.values[at % block.columns];
    }
    return { ...block, values };
  },
  // It changes no complete row, and the others are in doubt.
  fuse: (_, form) => form,
};

export const pickOperation: TransformRunner<PickColumns> = {
  kind: "pick",
  shapes: () => ({ columns: ["kept"] }),
  isSound: ({ columns }, features) =>
    columns.every(
      (column, i) => Number.isInteger(column) && column > (columns[i - 1] ?? -1) && column < features,
    ),
  outputs: ({ columns }, inputs) => columns.map((column) => inputs[column]),
  map:
    ({ columns }) =>
    (block) =>
      pickColumns(block, columns),
};

export const scaleOperation: TransformRunner<Scale> = {
  kind: "scale",
  shapes: () => ({ centre: ["features"], factors: ["features"] }),
  outputs: (_, inputs) => inputs,
  map: ({ centre, factors }) => rescaler(centre, factors),
  fuse: fuseScale,
};

export const projectOperation: TransformRunner<Project> = {
  kind: "project",
  shapes: () => ({ centre: ["features"], axes: ["components", "features"] }),
  outputs: ({ axes }) => numberedNames("axis", axes.length),
  map: ({ centre, axes }) => projector(centre, axes),
  fuse: fuseProject,
};

export function runnable(operation: Transform): RunnableTransform {
  const runners = {
    fill: fillOperation,
    pick: pickOperation,
    scale: scaleOperation,
    project: projectOperation,
  };
  return { operation, runner: runners[operation.kind] };
}

export function isTransform<O extends { readonly kind: string }>(operation: O): operation is O & Transform {
  return ["fill", "pick", "scale", "project"].includes(operation.kind);
}
