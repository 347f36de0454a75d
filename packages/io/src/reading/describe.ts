import { listOf } from "@fisherkit/core/messages";
import type { Summary } from "./reading.ts";

/** With thousands marked. `toLocaleString` would add a tenth to the command line's start-up. */
const grouped = (count: number): string => String(count).replace(/(?<=^\d+)(?=(\d{3})+(\.|$))/g, ",");

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** What was read and what was left out, as labelled lines. */
export function describeReading({
  files,
  schema,
  features,
  leftOut,
  rows,
  classes,
  incomplete,
  missing,
  otherRows,
}: Summary): [string, string][] {
  const sources = files.map(({ name, description, skipped }) => {
    const details = [
      description,
      skipped > 0 && `${counted(skipped, "line")} above the table passed over`,
    ].filter(Boolean);
    return details.length > 0 ? `${name} (${details.join("; ")})` : name;
  });
  const positions = schema.columns.map(({ position }) => position + 1);
  const isRun = positions.length > 2 && positions.every((position, j) => position === positions[0] + j);
  const places = isRun ? `${positions[0]} to ${positions.at(-1)}` : listOf(positions);
  const from = schema.header ? "" : ` (from column${positions.length > 1 ? "s" : ""} ${places})`;
  const reasons = [...new Set(leftOut.map(({ why }) => why))];
  const left = [
    ...reasons.map(
      (reason) =>
        `${listOf(leftOut.filter(({ why }) => why === reason).map(({ name }) => name))} (${reason})`,
    ),
    ...(incomplete > 0
      ? [
          `${counted(incomplete, "row")} with a missing value (in ${listOf(
            missing.map(({ name }) => name),
            6,
          )})`,
        ]
      : []),
    ...(otherRows > 0 ? [`${counted(otherRows, "row")} of other classes`] : []),
  ];
  const label = schema.label ? `, from ${schema.label.name}` : "";
  const lines: [string, string][] = [
    ["Read", `${counted(rows, "row")} from ${listOf(sources, 6)}`],
    ["Features", `${features.length}: ${listOf(features)}${from}`],
  ];
  if (classes.length > 0)
    lines.push([
      "Classes",
      `${classes.length}${label}: ${listOf(classes.map((k) => `${k.label} (${grouped(k.rows)})`))}`,
    ]);
  if (left.length > 0) lines.push(["Left out", left.join("; ")]);
  return lines;
}
