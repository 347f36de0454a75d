// A model's operations in the form that every exporter reads.
import {
  type Decide,
  fail,
  type Label,
  type Matrix,
  type Model,
  type Named,
  type Project,
  type Scale,
  type Scoring,
  type Transform,
} from "@fisherkit/core";
import { isTransform } from "@fisherkit/core/toolkit";
import { schemaOf } from "@fisherkit/io";
import { type Feature, featuresFrom, type Missing, missingSpellings } from "./inputs.ts";
import { operationRefusal } from "./refusal.ts";

export interface Decision {
  readonly scoring: Scoring;
  readonly classes: readonly Label[];
  readonly probabilities?: "softmax" | "shares";
  /** Predicted class × true class, so that a row times the probabilities is one answer's expected cost. */
  readonly costs?: Matrix;
}

export interface Program {
  /** The steps' ids, as in a SPEC. */
  readonly method: string;
  /** Only those that are read, already filled and picked. */
  readonly features: readonly Feature[];
  readonly missing: Missing;
  readonly fillsMissing: boolean;
  readonly transforms: readonly Named<Scale | Project>[];
  /** The names of what the transforms give. */
  readonly outputs: readonly string[];
  /** Absent for a model that only projects. */
  readonly decision?: Decision;
}

/** Moves each `pick` towards the start, so that nothing is read or computed only to be dropped. */
function withoutPicks(
  all: readonly Named<Transform>[],
  features: readonly Feature[],
): Pick<Program, "transforms" | "features"> {
  const transforms: Named<Scale | Project>[] = [];
  let wanted: readonly number[] | undefined;
  const kept = <T>(items: readonly T[]): T[] => wanted?.map((j) => items[j]) ?? [...items];
  for (const operation of all.toReversed()) {
    const outputs = kept(operation.outputs);
    if (operation.kind === "pick") wanted = kept(operation.columns);
    if (operation.kind === "scale") {
      const { centre, factors } = operation;
      transforms.unshift({ kind: "scale", centre: kept(centre), factors: kept(factors), outputs });
    }
    if (operation.kind === "project") {
      transforms.unshift({ ...operation, axes: kept(operation.axes), outputs });
      wanted = undefined;
    }
  }
  return { transforms, features: kept(features) };
}

function decisionOf({ operations, classes }: Model): Decision {
  const [scoring, { probabilities, costs }] = operations.slice(-2) as unknown as [Scoring, Decide];
  return {
    scoring,
    classes,
    probabilities: probabilities === "own" ? undefined : probabilities,
    costs: costs?.map((_, predicted) => costs.map((row) => row[predicted])),
  };
}

export function programOf(model: Model): Program {
  const refusal = operationRefusal(model);
  if (refusal) fail("BAD_MODEL", refusal);
  const all = model.operations.filter(isTransform) as Named<Transform>[];
  const fills = model.fillsMissing ? all.find((operation) => operation.kind === "fill")?.values : undefined;
  const { transforms, features } = withoutPicks(all, featuresFrom(model, fills));
  return {
    method: model.steps.map(({ plugin }) => plugin.id).join("+"),
    features,
    missing: missingSpellings(schemaOf(model).na),
    fillsMissing: fills !== undefined,
    transforms,
    outputs: all.at(-1)?.outputs ?? model.features,
    decision: model.kind === "classifier" ? decisionOf(model) : undefined,
  };
}

/** 1/v for each value, or 0 for the 0 that leaves a feature out. */
export function reciprocals(values: readonly number[]): number[] {
  return values.map((value) => value && 1 / value);
}
