import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import type { AnswerCounts, Scoreboard } from "@fisherkit/evaluate";
import { type Checksum, checksumOf } from "./checksum.ts";
import type { ResultRow } from "./database.ts";

function refuseScore(): never {
  return fail(
    "OUT_OF_RANGE",
    message("sql.no-finite-score", "Some row has no finite score: a value is too large for this model."),
  );
}

/** Adds up the results of `answersQuery` over the folds of one repeat. */
export class AnswerSums {
  readonly #board: Scoreboard;
  readonly #confusions: number[][][];
  /** For each method, the columns that are sums over units. */
  readonly #overUnits: number[][];

  constructor(board: Scoreboard) {
    const { classes, learners } = board;
    this.#board = board;
    this.#confusions = Array.from({ length: learners.length + 1 }, () =>
      classes.map(() => classes.map(() => 0)),
    );
    this.#overUnits = this.#confusions.map(() => []);
  }

  /** Returns the checksums of the rows that were tested. */
  add(lines: readonly ResultRow[]): Checksum[] {
    for (const [method, k, answer, count, , ...sums] of lines) {
      const m = Number(method);
      if (answer === null) this.#board.attempt(m, refuseScore);
      else this.#confusions[m][Number(k)][Number(answer)] += Number(count);
      this.#overUnits[m] = sums.map((value, at) => (this.#overUnits[m][at] ?? 0) + Number(value));
    }
    return lines
      .filter(([method]) => Number(method) === 0)
      .map(([, , , count, hashes]) => checksumOf(count, hashes));
  }

  counts(hasGroups: boolean): AnswerCounts {
    const differences = this.#overUnits.map(([, , , , ...pairs], m) =>
      Array.from({ length: m }, (_, other) => ({
        absolute: pairs[2 * other],
        squared: pairs[2 * other + 1],
      })),
    );
    const [[count, squaredRows]] = this.#overUnits;
    const [squaredErrors, errorsByRows] = [2, 3].map((at) => this.#overUnits.map((sums) => sums[at]));
    return {
      confusions: this.#confusions,
      differences,
      groups: hasGroups ? { count, squaredRows, squaredErrors, errorsByRows } : undefined,
    };
  }
}
