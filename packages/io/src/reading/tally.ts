import type { Label } from "@fisherkit/core";
import { compareLabels, sum } from "@fisherkit/core/toolkit";
import { addExtremes, farValue, noExtremes } from "./extremes.ts";
import { type Counted, isInData, RowState } from "./recipe.ts";
import type { Counts, Run } from "./summary.ts";

const STATES = Object.keys(RowState).length;

function addTo<Key>(counts: Map<Key, number>, more: Iterable<[Key, number]>): void {
  for (const [key, count] of more) counts.set(key, (counts.get(key) ?? 0) + count);
}

/** The rows in the data and the incomplete rows, from the counts of each RowState. */
const inData = (states: ArrayLike<number>): number =>
  states[RowState.complete] + states[RowState.keptIncomplete];
const incompleteIn = (states: ArrayLike<number>): number =>
  states[RowState.dropped] + states[RowState.keptIncomplete];

/** Adds up the pieces of one pass. */
export class Tally {
  /** Labels that `classes` left out, and their rows. */
  readonly others = new Map<Label, number>();
  /** Rows that `where` left out. */
  elsewhere = 0;
  readonly groups = new Set<string>();
  readonly #features: readonly string[];
  readonly #states = new Float64Array(STATES);
  readonly #statesByClass = new Map<Label, Float64Array>();
  readonly #missing = new Map<string, number>();
  readonly #runs: Run[] = [];
  readonly #extremes: Float64Array;
  #rows = 0;

  constructor(features: readonly string[]) {
    this.#features = features;
    this.#extremes = noExtremes(features.length);
  }

  add(table: string, piece: Counted): void {
    const { lines, states, codes, groups, files } = piece;
    const byCode = piece.found.map((label) => {
      if (!this.#statesByClass.has(label)) this.#statesByClass.set(label, new Float64Array(STATES));
      return this.#statesByClass.get(label) as Float64Array;
    });
    let run = this.#runs.at(-1);
    for (let i = 0; i < lines.length; i++) {
      this.#states[states[i]]++;
      if (codes[i] >= 0) byCode[codes[i]][states[i]]++;
      if (!isInData(states[i])) continue;
      if (groups.length > 0) this.groups.add(groups[i]);
      const file = files.length > 0 ? files[i] : table;
      if (run?.file !== file || lines[i] - run.line !== this.#rows - run.row) {
        run = { row: this.#rows, file, line: lines[i] };
        this.#runs.push(run);
      }
      this.#rows++;
    }
    addTo(this.#missing, piece.missing);
    addTo(this.others, piece.others);
    addExtremes(this.#extremes, piece.extremes);
    this.elsewhere += piece.elsewhere;
  }

  counts(): Omit<Counts, "keepsIncomplete" | "groupCandidates"> {
    const byClass = [...this.#statesByClass].sort(([a], [b]) => compareLabels(a, b));
    return {
      rows: this.#rows,
      classes: byClass
        .map(([label, states]) => ({ label, rows: inData(states) }))
        .filter(({ rows }) => rows > 0),
      incomplete: incompleteIn(this.#states),
      incompleteByClass: byClass
        .map(([label, states]) => ({
          label,
          rows: states[RowState.complete] + incompleteIn(states),
          incomplete: incompleteIn(states),
        }))
        .filter(({ rows }) => rows > 0),
      missing: [...this.#missing].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count),
      unlabelled: this.#states[RowState.unlabelled],
      otherRows: sum([...this.others.values()]),
      groups: this.groups.size,
      farValues: this.#features.flatMap((name, j) => {
        const value = farValue(this.#extremes, j);
        return value === undefined ? [] : { name, value };
      }),
      runs: this.#runs,
    };
  }
}
