import { type Dataset, fail, loadMoments, type Moments, mergeMoments, type Spread } from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import { checkMomentsSize, sum } from "@fisherkit/core/toolkit";
import { momentsOfBatches } from "@fisherkit/evaluate";
import { checkSpellings, counted, describeReading, type Reading } from "@fisherkit/io";
import type { ReadFlags } from "../flags.ts";
import type { Input } from "./files.ts";
import { openMatching, openTraining } from "./reading.ts";
import { readSaved, savedKind } from "./saved.ts";

export type Facts = [string, string][];

export interface Training {
  readonly data: Dataset | Moments;
  readonly facts: Facts;
}

export interface Wants {
  readonly rows: boolean;
  readonly spread: Spread;
  /** Whether to keep every class's scatter too, if the limits allow. */
  readonly statistics?: boolean;
  /** Whether data without labels will do. */
  readonly unlabelled?: boolean;
}

/** The most scatter that is wanted and allowed. The first rows tell roughly how many classes there are. */
function spreadFor(reading: Reading, { spread, statistics }: Wants): Spread {
  const { table, recipe } = reading.parts[0];
  const { label } = recipe;
  const classes = Math.max(
    reading.parts.length,
    label ? new Set(table.sample.map(({ cells }) => cells[label.position])).size : 1,
  );
  checkMomentsSize(reading.features.length, 1, spread);
  return statistics && classes * reading.features.length ** 2 <= 2 ** 25 ? "class" : spread;
}

export async function readAll(reading: Reading, wants: Wants): Promise<Training> {
  const data = wants.rows
    ? await reading.dataset()
    : await momentsOfBatches(reading.batches(), spreadFor(reading, wants));
  return { data, facts: describeReading(reading.summary) };
}

async function openLabelled(
  tables: readonly Input[],
  flags: ReadFlags,
  { unlabelled }: Wants,
): Promise<Reading> {
  const plain = unlabelled ? await openTraining(tables, flags, "optional") : undefined;
  const hasLabels = plain?.parts.every(({ recipe }) => recipe.label || recipe.fileLabel !== undefined);
  return plain && !hasLabels ? plain : openTraining(tables, flags);
}

function momentsFacts(inputs: readonly Input[], { features, classes, counts }: Moments): Facts {
  const facts: Facts = [
    [
      "Read",
      `the moments of ${counted(sum(counts), "row")} from ${listOf(
        inputs.map(({ name }) => name),
        6,
      )}`,
    ],
    ["Features", `${features.length}: ${listOf(features)}`],
  ];
  return classes.length > 0
    ? [
        ...facts,
        ["Classes", `${classes.length}: ${listOf(classes.map((label, k) => `${label} (${counts[k]})`))}`],
      ]
    : facts;
}

/** Reads tables and saved moments in one pass, and holds the rows only if they are wanted. */
export async function readTraining(
  inputs: readonly Input[],
  flags: ReadFlags,
  wants: Wants,
): Promise<Training> {
  const saved: Input[] = [];
  for (const input of inputs) if ((await savedKind(input)) === "moments") saved.push(input);
  if (saved.length === 0) return readAll(await openLabelled(inputs, flags, wants), wants);

  const choice = (["features", "ignore", "classes", "rename", "label"] as const).find(
    (name) => flags[name] !== undefined,
  );
  if (choice || saved.some(({ label }) => label !== undefined)) {
    fail(
      "BAD_OPTION",
      `${choice ? `--${choice}` : "LABEL="} cannot change saved moments. Give it to summarize, which reads the rows.`,
    );
  }
  if (wants.rows)
    fail(
      "UNSUITABLE_DATA",
      `This method learns from the rows themselves, and ${saved[0].name} holds only their moments.`,
    );
  let total = await readSaved(saved[0], "moments", loadMoments);
  for (const input of saved.slice(1))
    total = await readSaved(input, "moments", (json) => mergeMoments(total, loadMoments(json)));
  const facts = momentsFacts(saved, total);
  const tables = inputs.filter((input) => !saved.includes(input));
  if (tables.length > 0) {
    const reading = await openMatching(total, tables, flags, total.classes.length > 0 ? "required" : "none");
    const more = await readAll(reading, { rows: false, spread: total.spread });
    total = mergeMoments(total, more.data as Moments);
    facts.push(...more.facts);
  }
  checkSpellings(total.classes.map((label, k) => ({ label, rows: total.counts[k] })));
  return { data: total, facts };
}
