// Splits that keep each group whole, and are as near to stratified as that allows.
import type { Vector } from "@fisherkit/core";
import { sum } from "@fisherkit/core/toolkit";
import type { ClassCounts, GroupCounts } from "../rows/counts.ts";

interface Group {
  readonly code: number;
  readonly counts: ClassCounts;
  readonly rows: number;
  readonly draw: number;
}

function listGroups(groups: GroupCounts, random: () => number): Group[] {
  return Array.from(groups, ([code, counts]) => ({
    code,
    counts,
    rows: sum([...counts.values()]),
    draw: random(),
  }));
}

/** Each group goes to the fold that has least of its classes, or else the fewest rows. */
export function foldsOfGroups(
  groups: GroupCounts,
  classCounts: Vector,
  count: number,
  random: () => number,
): Map<number, number> {
  // Large groups tend to go first, so that the small ones can even the folds out.
  const order = listGroups(groups, random).sort((a, b) => b.rows * b.draw - a.rows * a.draw);
  const folds = Array.from({ length: count }, () => ({ rows: 0, counts: classCounts.map(() => 0) }));
  const assigned = new Map<number, number>();
  for (const { code, counts, rows } of order) {
    const overlaps = folds.map((fold) =>
      sum(Array.from(counts, ([k, own]) => (own * fold.counts[k]) / classCounts[k])),
    );
    let best = 0;
    for (const [place, overlap] of overlaps.entries()) {
      if ((overlap - overlaps[best] || folds[place].rows - folds[best].rows) < 0) best = place;
    }
    assigned.set(code, best);
    folds[best].rows += rows;
    for (const [k, own] of counts) folds[best].counts[k] += own;
  }
  return assigned;
}

function commonestClass({ counts }: Group): number {
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}

/**
 * Fold 0 is tested and fold 1 trains. Class by class, a group is held out if that brings the rows held
 * out nearer to the share. Each side gets at least one group.
 */
export function holdoutOfGroups(
  groups: GroupCounts,
  share: number,
  random: () => number,
): Map<number, number> {
  const shuffled = listGroups(groups, random).sort((a, b) => a.draw - b.draw);
  const assigned = new Map<number, number>();
  let seen = 0;
  let held = 0;
  for (const { code, rows } of shuffled.toSorted((a, b) => commonestClass(a) - commonestClass(b))) {
    seen += rows;
    const isHeld = held + rows / 2 <= share * seen;
    if (isHeld) held += rows;
    assigned.set(code, isHeld ? 0 : 1);
  }
  if (held === 0 || held === seen) assigned.set(shuffled[0].code, held === 0 ? 0 : 1);
  return assigned;
}
