import { message } from "@fisherkit/core/messages";
import type { Summary } from "@fisherkit/io";
import { factsOfReading } from "../data/facts.ts";
import { emptiestColumns } from "../data/missing.ts";
import type { Fact } from "../data/types.ts";

/** CSV with one line for each row of the input, in its order. */
export interface Answers {
  /** The text, a piece at a time. It can be read once. */
  readonly csv: AsyncIterable<string>;
  /** What was read and done. Call it when `csv` has ended. */
  facts(): Fact[];
}

/** No row is left out of the answers, so the incomplete ones are counted among those that were read. */
export function factsOfAnswers(summary: Summary): Fact[] {
  const { rows, incomplete, keepsIncomplete } = summary;
  const all = keepsIncomplete ? rows : rows + incomplete;
  const facts = factsOfReading({ ...summary, rows: all, classes: [], incomplete: 0 });
  if (incomplete === 0) return facts;
  const label = keepsIncomplete ? message("study.fact-filled", "Filled") : message("study.fact-left-empty", "Left empty");
  const text = message(
    "study.rows-incomplete",
    "{incomplete, plural, one {# row} other {# rows}} with a missing value in {columns}",
    { incomplete, columns: emptiestColumns([summary]) },
  );
  return [...facts, [label, text]];
}
