import { fail, type Label } from "@fisherkit/core";
import { listOf } from "@fisherkit/core/messages";
import { compareLabels, sortClasses, sum } from "@fisherkit/core/toolkit";
import type { Converted } from "./recipe.ts";
import { checkSpellings } from "./spellings.ts";

/** Rows from `row` on stand on consecutive lines from `line`, until the next run. */
export interface Run {
  readonly row: number;
  readonly file: string;
  readonly line: number;
}

/** What one pass over the files found. */
export interface Counts {
  /** Complete rows. */
  readonly rows: number;
  readonly classes: readonly { readonly label: Label; readonly rows: number }[];
  readonly incomplete: number;
  /** How many values each column lacks. */
  readonly missing: readonly { readonly name: string; readonly count: number }[];
  /** Rows of other classes than those asked for. */
  readonly otherRows: number;
  readonly runs: readonly Run[];
}

/** The file and line of a complete row, counted from 0. */
export function locate({ runs }: Pick<Counts, "runs">, row: number): { file: string; line: number } {
  let [low, high] = [0, runs.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (runs[middle].row <= row) low = middle;
    else high = middle - 1;
  }
  return { file: runs[low].file, line: runs[low].line + row - runs[low].row };
}

function addTo<Key>(counts: Map<Key, number>, more: Iterable<[Key, number]>): void {
  for (const [key, count] of more) counts.set(key, (counts.get(key) ?? 0) + count);
}

export class Tally {
  readonly #classes = new Map<Label, number>();
  readonly #others = new Map<Label, number>();
  readonly #missing = new Map<string, number>();
  readonly #runs: Run[] = [];
  #rows = 0;
  #incomplete = 0;

  add(file: string, { lines, complete, codes, found, missing, others }: Converted): void {
    const counts = found.map(() => 0);
    let run = this.#runs.at(-1);
    for (let i = 0; i < lines.length; i++) {
      if (!complete[i]) {
        this.#incomplete++;
        continue;
      }
      if (codes[i] >= 0) counts[codes[i]]++;
      if (run?.file !== file || lines[i] - run.line !== this.#rows - run.row) {
        run = { row: this.#rows, file, line: lines[i] };
        this.#runs.push(run);
      }
      this.#rows++;
    }
    addTo(
      this.#classes,
      found.flatMap((label, code): [Label, number][] => (counts[code] > 0 ? [[label, counts[code]]] : [])),
    );
    addTo(this.#missing, missing);
    addTo(this.#others, others);
  }

  /** Refuses labels that are surely mistakes. `asked` is the --classes option. */
  checkLabels(asked: readonly Label[] = []): void {
    const labels = sortClasses(this.#classes.keys());
    const absent = asked.filter((label) => !this.#classes.has(label));
    if (absent.length > 0) {
      fail(
        "BAD_LABELS",
        `--classes: no complete row is ${listOf(absent)}. The labels are ${listOf([...labels, ...this.#others.keys()])}.`,
      );
    }
    checkSpellings(this.counts().classes);
  }

  counts(): Counts {
    return {
      rows: this.#rows,
      classes: [...this.#classes]
        .map(([label, rows]) => ({ label, rows }))
        .sort((a, b) => compareLabels(a.label, b.label)),
      incomplete: this.#incomplete,
      missing: [...this.#missing].map(([name, count]) => ({ name, count })),
      otherRows: sum([...this.#others.values()]),
      runs: this.#runs,
    };
  }
}
