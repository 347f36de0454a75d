// The formulas of the scores and the decision.
import { type Diagonal, type Linear, type Quadratic, transpose } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { type Decision, reciprocals } from "../program.ts";
import type { Sheets } from "./features.ts";
import type { Block } from "./sheets.ts";

export interface Scored {
  /** The features or axes that are scored, and their names. */
  readonly x: Block;
  readonly names: readonly string[];
  /** Where the scores are shown. */
  readonly scores: Block;
}

const placeOfGreatest = ({ range }: Block): string => `MATCH(MAX(${range}),${range},0)`;

function distanceFormulas(
  { model }: Sheets,
  scoring: Quadratic | Diagonal,
  gaps: readonly string[],
  classes: readonly string[],
  names: readonly string[],
): string[] {
  if (scoring.kind === "diagonal") {
    const title = t("export.precisions", "1 / variance");
    const precisions = model.add(title, scoring.variances.map(reciprocals), classes, names);
    return gaps.map((gap, k) => `SUMPRODUCT((${gap})^2,${precisions.row(k)})`);
  }
  const spherical =
    scoring.spherical &&
    model.add(t("export.spherical", "Weight of the plain distance"), [scoring.spherical], [], classes);
  return gaps.map((gap, k) => {
    const whitener = scoring.whiteners[k];
    const title = t("export.whitener", "Whitening matrix of {label}", { label: classes[k] });
    const length =
      whitener.length > 0
        ? `SUMPRODUCT(MMULT(${gap},${model.add(title, transpose(whitener), names).range})^2)`
        : "0";
    return spherical ? `(${spherical.cell(0, k)}*SUMPRODUCT((${gap})^2)-${length})` : length;
  });
}

/** The formulas of the scores, and cells in the same order as those scores that stay exact for far rows. */
export function scoreFormulas(
  sheets: Sheets,
  decision: Decision,
  { x, names, scores }: Scored,
): { formulas: string[]; exact: Block } {
  const { model, rows } = sheets;
  const scoring = decision.scoring as Linear | Quadratic | Diagonal;
  const classes = decision.classes.map(String);
  const offsets = model.add(t("export.offsets", "Offsets"), [scoring.offsets], [], classes);
  if ("weights" in scoring) {
    const centre = model.add(t("export.centre", "Centre"), [scoring.centre], [], names);
    const weights = model.add(t("export.weights", "Weights"), scoring.weights, classes, names);
    const formulas = classes.map(
      (_, k) => `${offsets.cell(0, k)}+SUMPRODUCT(${x.range}-${centre.range},${weights.row(k)})`,
    );
    return { formulas, exact: scores };
  }
  const means = model.add(t("export.means", "Class means"), scoring.means, classes, names);
  const gaps = classes.map((_, k) => `${x.range}-${means.row(k)}`);
  const scoreOf = (distance: string, k: number): string =>
    `${offsets.cell(0, k)}-${scoring.factor}*${distance}`;
  if (scoring.kind !== "linear") {
    return { formulas: distanceFormulas(sheets, scoring, gaps, classes, names).map(scoreOf), exact: scores };
  }
  // Far from every mean the distances round to one number, so they are taken again about the best mean.
  const near = rows.working(
    names.map((feature) => t("export.best-mean-heading", "best mean: {feature}", { feature })),
    names.map((_, j) => `INDEX(${means.range},${placeOfGreatest(scores)},${j + 1})`),
  );
  const exact = rows.working(
    classes.map((label) => t("export.relative-heading", "relative score: {label}", { label })),
    gaps.map((gap, k) =>
      scoreOf(`SUMPRODUCT(${near.range}-${means.row(k)},(${gap})+(${x.range}-${near.range}))`, k),
    ),
  );
  return { formulas: gaps.map((gap, k) => scoreOf(`SUMPRODUCT((${gap})^2)`, k)), exact };
}

export function probabilityFormulas({ probabilities }: Decision, { cells, range }: Block): string[] {
  return cells.map((cell) =>
    probabilities === "shares"
      ? `${cell}/SUM(${range})`
      : `EXP(${cell}-MAX(${range}))/SUMPRODUCT(EXP(${range}-MAX(${range})))`,
  );
}

export function classFormula(
  { model, rows }: Sheets,
  decision: Decision,
  scores: Block,
  probabilities?: Block,
): string {
  const classes = decision.classes.map(String);
  const labels = model.add(t("export.classes", "Classes"), [decision.classes]);
  if (!decision.costs || !probabilities) return `INDEX(${labels.range},1,${placeOfGreatest(scores)})`;
  const costs = model.add(t("export.costs", "Costs (answer × true class)"), decision.costs, classes, classes);
  const { range } = rows.working(
    classes.map((label) => t("export.cost-heading", "expected cost: {label}", { label })),
    classes.map((_, k) => `SUMPRODUCT(${probabilities.range},${costs.row(k)})`),
  );
  return `INDEX(${labels.range},1,MATCH(MIN(${range}),${range},0))`;
}
