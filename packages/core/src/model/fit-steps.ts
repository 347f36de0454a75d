import { type Dataset, dataset, numberedNames } from "../data/dataset.ts";
import type { Label } from "../data/labels.ts";
import { isMoments, type Moments, type Spread, widerSpread } from "../moments/moments.ts";
import { type AffineMap, projectMoments, spreadBeforeProjection } from "../moments/project.ts";
import { type FitInput, type FittedStep, fitStep, inputFor, type Step, spreadOf } from "../plugin/step.ts";
import { mapRows, projectThrough } from "./projection-model.ts";
import type { ModelState } from "./saved.ts";

/** What the steps need between them: the rows themselves, or only moments with this much scatter. */
export function needsOf(steps: readonly Step[]): { rows: boolean; spread: Spread } {
  return {
    rows: steps.some(({ plugin }) => plugin.needs === "rows"),
    spread: steps.reduceRight<Spread>(
      (later, step) => widerSpread(spreadOf(step), spreadBeforeProjection(later)),
      "none",
    ),
  };
}

function projectRows(data: Dataset, step: FittedStep, projected: Moments | undefined): Dataset {
  const features = numberedNames("axis", (step.parameters as AffineMap).axes.length);
  const block = mapRows(data, features.length, projectThrough([step]));
  const { means = [], scatters = [] } = projected ?? {};
  // An axis that the moments know to be constant holds only rounding, which must not look like a feature.
  for (const j of scatters.length > 0 ? features.keys() : []) {
    const diagonal = j * (features.length + 1);
    if (scatters.some((scatter) => scatter[diagonal] > 0) || means.some((mean) => mean[j] !== means[0][j]))
      continue;
    for (let i = 0; i < block.rows; i++) block.values[i * block.columns + j] = means[0][j];
  }
  return { ...data, ...block, features };
}

/** Fits each step to what the one before gives. Moments are projected, so the rows are read only once. */
export function fitSteps<L extends Label>(steps: readonly Step[], input: FitInput<L>): ModelState<L> {
  const given = isMoments(input) ? input : dataset(input);
  let rows: Dataset | undefined = isMoments(given) ? undefined : given;
  let moments: Moments | undefined = isMoments(given) ? given : undefined;
  let first: Dataset | Moments | undefined;
  const fitted = steps.map((step, place) => {
    const source = step.plugin.needs === "rows" ? (rows ?? moments) : (moments ?? rows);
    const data = inputFor(step, source as FitInput, needsOf(steps.slice(place)).spread);
    first ??= data;
    if (isMoments(data)) moments = data;
    const done = fitStep(step, data);
    if (place < steps.length - 1) {
      const later = needsOf(steps.slice(place + 1));
      const hasMatrix = moments?.spread === "pooled" || moments?.spread === "class";
      const spread = widerSpread(later.spread, later.rows && hasMatrix ? "pooled" : "none");
      moments &&= projectMoments(moments, done.parameters as AffineMap, spread);
      rows &&= later.rows ? projectRows(rows, done, moments) : undefined;
    }
    return done;
  });
  const { features, classes, absent, schema } = first as Dataset<L>;
  return { features, classes, absent, schema, steps: fitted };
}
