// The tables of numbers in an exported program, under the same names in every language.
import type { Matrix, Scoring, Vector } from "@fisherkit/core";
import { unflatten } from "@fisherkit/core/toolkit";
import { type Program, reciprocals } from "../program.ts";

export type Numbers = Vector | Matrix | readonly Matrix[];
export type Constants = Record<string, Numbers>;

/** Where there are several transforms, their constants are numbered. */
export function suffixOf({ transforms }: Program, place: number): string {
  return transforms.length > 1 ? `_${place + 1}` : "";
}

function scoringConstants(scoring: Scoring, width: number): Constants {
  switch (scoring.kind) {
    case "linear":
      return "weights" in scoring
        ? { ORIGIN: scoring.centre, WEIGHTS: scoring.weights, OFFSETS: scoring.offsets }
        : { MEANS: scoring.means, OFFSETS: scoring.offsets };
    case "quadratic": {
      const { means, whiteners, spherical, offsets } = scoring;
      return {
        MEANS: means,
        WHITENERS: whiteners,
        ...(spherical && { SPHERICAL: spherical }),
        OFFSETS: offsets,
      };
    }
    case "diagonal":
      return {
        MEANS: scoring.means,
        PRECISIONS: scoring.variances.map(reciprocals),
        OFFSETS: scoring.offsets,
      };
    case "neighbours":
      return { COUNTS: scoring.counts, ROWS: unflatten(scoring.rows, width) };
    case "kernel":
      return {
        SCALES: reciprocals(scoring.bandwidths),
        OFFSETS: scoring.offsets,
        COUNTS: scoring.counts,
        ROWS: unflatten(scoring.rows, width),
      };
  }
}

export function constantsOf(program: Program): Constants {
  const { transforms, decision, outputs } = program;
  const constants: Constants = {};
  for (const [place, transform] of transforms.entries()) {
    const suffix = suffixOf(program, place);
    constants[`CENTRE${suffix}`] = transform.centre;
    if (transform.kind === "scale") constants[`FACTORS${suffix}`] = transform.factors;
    else constants[`AXES${suffix}`] = transform.axes;
  }
  return {
    ...constants,
    ...(decision && scoringConstants(decision.scoring, outputs.length)),
    ...(decision?.costs && { COSTS: decision.costs }),
  };
}
