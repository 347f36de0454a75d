// Every method's answer for one row of what is on show.
import type { Dataset, Label } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { rowAt } from "@fisherkit/core/toolkit";
import { type Fitted, type Origin, type Plane, unlessRefused } from "@fisherkit/study/scenes";
import { placeIn } from "./plane.ts";
import type { Session } from "./session.ts";
import type { Answer, Inspection, RowPointer } from "./types.ts";

const MOST_VALUES = 6;

interface Shown {
  readonly session: Session;
  readonly plane?: Plane;
  readonly rules: readonly Fitted[];
  readonly mean: readonly number[];
}

let shown: Shown | undefined;

export function setShown(next: Shown | undefined): void {
  shown = next;
}

function answerOf({ title, model }: Fitted, values: readonly number[]): Answer {
  const wanted = { probabilities: true, typicality: !model.whyNoTypicality() };
  const decisions = unlessRefused(() => model.decide([values], wanted));
  const k = decisions?.chosen[0] ?? -1;
  return {
    title,
    label: model.classes[k],
    probability: decisions?.probabilities?.[k],
    typicality: decisions?.typicality?.[0],
  };
}

function labelledRow(data: Dataset | undefined, row: number): { values: readonly number[]; label?: Label } {
  return data && row < data.rows
    ? { values: rowAt(data, row), label: data.classes[data.labels?.[row] ?? -1] }
    : { values: [] };
}

async function rowOf(
  { data, compared }: Session,
  pointer: RowPointer,
): Promise<{ values: readonly number[]; label?: Label; origin?: Origin }> {
  if ("values" in pointer) return pointer;
  const isTested = "tested" in pointer;
  const [rows, row] = isTested ? [compared?.rows, pointer.tested] : [await data.rows(), pointer.training];
  const found = labelledRow(rows, row);
  return {
    ...found,
    origin: found.values.length > 0 && rows === compared?.rows ? compared?.locate?.(row) : undefined,
  };
}

export async function inspect(pointer: RowPointer): Promise<Inspection | undefined> {
  if (!shown) return undefined;
  const { session, plane, rules, mean } = shown;
  const { features } = session.data;
  const { values, label, origin } = await rowOf(session, pointer);
  if (values.length !== features.length) return undefined;
  const at = plane && placeIn(plane, values, mean);
  const named = features.map((name, j) => [name, values[j]] as const);
  const plotted =
    plane?.labels.map((name, side) =>
      plane.isPair ? named[features.indexOf(name)] : ([name, at?.[side] ?? 0] as const),
    ) ?? [];
  const listed = [...plotted, ...named.filter((entry) => !plotted.includes(entry))];
  return {
    label,
    origin: origin?.line === undefined ? origin?.file : t("web.origin", "{file}, line {line}", { ...origin }),
    values: listed.slice(0, MOST_VALUES),
    hasMoreValues: listed.length > MOST_VALUES,
    answers: rules.map((rule) => answerOf(rule, values)),
    at,
  };
}
