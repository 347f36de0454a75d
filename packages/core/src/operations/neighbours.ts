import type { Block } from "../data/rows.ts";
import { type Collector, searchOf, squaredDistance } from "../kernels/search.ts";
import { sum } from "../linear/matrix.ts";
import { areRowsWhole, classesOfRows, KEPT_SHAPES, SEARCH_BLOCK, typedRows } from "./kept-rows.ts";
import { NearestRows } from "./nearest-rows.ts";
import type { BlockScores, ScoringRunner } from "./runner.ts";
import type { Neighbours } from "./types.ts";

export interface VoteSettings {
  /** For each query, the kept row that does not vote. */
  readonly skipped?: Int32Array;
  /** Gets the largest k of rows near each query. */
  readonly found?: Int32Array;
  /** Such a list from a like search. Its rows give each query a short reach from the start. */
  readonly hints?: Int32Array;
}

/** Gives a block's votes for each of `ks` from one search, which reads only the first `width` columns. */
export function voterOf(
  operation: Neighbours,
  ks: readonly number[],
  width?: number,
): (block: Block, settings?: VoteSettings) => BlockScores[] {
  const classOf = classesOfRows(operation);
  const classes = operation.counts.length;
  const values = typedRows(operation);
  const columns = values.length / classOf.length;
  const points = { values, rows: classOf.length, columns, width: width ?? columns };
  const search = searchOf(points);
  const most = Math.max(...ks);

  return (block, { skipped, found, hints } = {}) => {
    const size = block.rows * classes;
    const votes = ks.map(() => ({ scores: new Float64Array(size), tieBreaks: new Float64Array(size) }));

    function boundFor(query: number): number {
      if (!hints) return Infinity;
      let bound = 0;
      for (let at = query * most; at < (query + 1) * most; at++) {
        bound = Math.max(bound, squaredDistance(points, hints[at], block, query));
      }
      return bound;
    }

    search(block, (): Collector => {
      const nearest = new NearestRows(most);
      let skippedRow = -1;
      return {
        begin(query) {
          skippedRow = skipped?.[query] ?? -1;
          nearest.reset(boundFor(query));
          return nearest.reach;
        },
        add(row, distance) {
          if (row !== skippedRow) nearest.add(row, distance);
          return nearest.reach;
        },
        end(query) {
          nearest.settle();
          if (found) nearest.listInto(found, query * most);
          for (let i = 0; i < ks.length; i++)
            nearest.vote(ks[i], classOf, classes, votes[i], query * classes);
        },
      };
    });
    return votes;
  };
}

export const neighboursOperation: ScoringRunner<Neighbours> = {
  kind: "neighbours",
  blockValues: SEARCH_BLOCK,
  shapes: () => ({ ...KEPT_SHAPES, k: [] }),
  isSound: (operation, features) =>
    areRowsWhole(operation, features) &&
    Number.isInteger(operation.k) &&
    operation.k >= 1 &&
    operation.k <= sum(operation.counts),
  scorer(operation) {
    const vote = voterOf(operation, [operation.k]);
    return (block) => vote(block)[0];
  },
  leftOutScorer(operation) {
    const vote = voterOf(operation, [operation.k]);
    return (block, skipped) => vote(block, { skipped })[0];
  },
};
