import type { Block } from "../data/rows.ts";
import { logSumsOfBumps } from "../kernels/densities.ts";
import { type Collector, searchOf, squaredDistance } from "../kernels/search.ts";
import type { Points } from "../kernels/sketch.ts";
import { sum, tabulate, type Vector } from "../linear/matrix.ts";
import { IMPOSSIBLE } from "../scoring/scores.ts";
import { areRowsWhole, KEPT_SHAPES, SEARCH_BLOCK, typedRows } from "./kept-rows.ts";
import type { BlockScores, ScoringRunner } from "./runner.ts";
import type { Kernel } from "./types.ts";

type ClassRows = Required<Points>;

/** A search pays for classes of this many values, if it leaves at most this share of their rows to be measured. */
const SEARCHED = { values: 2 ** 15, width: 16, share: 0.05 };

const TRIAL_ROWS = 8;

function factorsOf(bandwidths: Vector): Float64Array {
  return Float64Array.from(bandwidths, (bandwidth) => bandwidth && 1 / bandwidth);
}

function rowsOfClasses(operation: Kernel): ClassRows[] {
  const values = typedRows(operation);
  const factors = factorsOf(operation.bandwidths);
  const width = factors.length;
  let end = 0;
  return operation.counts.map((rows) => {
    end += rows * width;
    return { values: values.subarray(end - rows * width, end), rows, columns: width, width, factors };
  });
}

/** Rows this much farther than the nearest, in squared bandwidths, add less than rounding all together. */
function marginOf({ rows }: Points): number {
  return 2 * Math.log((2 * rows) / Number.EPSILON);
}

/** Whether the bumps are so narrow that few rows matter to a query. Some of the class's own rows stand for queries. */
function areBumpsNarrow(points: ClassRows): boolean {
  const { values, rows, width } = points;
  if (values.length < SEARCHED.values || width < SEARCHED.width) return false;
  const shares = tabulate(TRIAL_ROWS, (trial) => {
    const own = Math.floor((trial * rows) / TRIAL_ROWS);
    const query = {
      values: new Float64Array(width).map((_, j) => values[own * width + j]),
      rows: 1,
      columns: width,
    };
    const distances = tabulate(rows, (row) =>
      row === own ? Infinity : squaredDistance(points, row, query, 0),
    );
    const reach = distances.reduce((least, distance) => Math.min(least, distance)) + marginOf(points);
    return distances.filter((distance) => distance <= reach).length / rows;
  });
  return sum(shares) / TRIAL_ROWS <= SEARCHED.share;
}

/** ln Σ exp(−½ d) over the rows that matter, which a search finds. */
function logSumsBySearch(points: ClassRows): (block: Block) => Float64Array {
  const search = searchOf(points);
  const margin = marginOf(points);
  return (block) => {
    const logSums = new Float64Array(block.rows);
    search(block, (): Collector => {
      let distances: number[] = [];
      let least = Infinity;
      return {
        begin() {
          distances = [];
          least = Infinity;
          return least;
        },
        add(_, distance) {
          distances.push(distance);
          least = Math.min(least, distance);
          return least + margin;
        },
        end(query) {
          // Sorted, so that the order of the search cannot change the last bit.
          const near = Float64Array.from(distances.filter((distance) => distance <= least + margin)).sort();
          const total = near.reduceRight((bumps, distance) => bumps + Math.exp((least - distance) / 2), 0);
          logSums[query] = Math.log(total) - least / 2;
        },
      };
    });
    return logSums;
  };
}

/** `operationOf` gives the offsets and counts that hold for a query. */
function scoresFromSums(
  logSums: readonly Float64Array[],
  operationOf: (query: number) => Pick<Kernel, "offsets" | "counts">,
): BlockScores {
  const scores = new Float64Array(logSums[0].length * logSums.length);
  for (let query = 0, at = 0; at < scores.length; query++) {
    const { offsets, counts } = operationOf(query);
    for (let k = 0; k < offsets.length; k++) {
      scores[at++] =
        offsets[k] === IMPOSSIBLE ? IMPOSSIBLE : offsets[k] + logSums[k][query] - Math.log(counts[k]);
    }
  }
  return { scores };
}

export const kernelOperation: ScoringRunner<Kernel> = {
  kind: "kernel",
  blockValues: SEARCH_BLOCK,
  shapes: () => ({ ...KEPT_SHAPES, bandwidths: ["features"], offsets: ["classes"] }),
  isSound: (operation, features) =>
    areRowsWhole(operation, features) && operation.bandwidths.every((bandwidth) => bandwidth >= 0),
  scorer(operation) {
    const summers = rowsOfClasses(operation).map((points) =>
      areBumpsNarrow(points)
        ? logSumsBySearch(points)
        : (block: Block) => logSumsOfBumps(points, block, () => points),
    );
    return (block) =>
      scoresFromSums(
        summers.map((logSumsOf) => logSumsOf(block)),
        () => operation,
      );
  },
  leftOutScorer(operation) {
    const classes = rowsOfClasses(operation);
    return (block, skipped, changes) => {
      const operations = changes.map((change) => ({ ...operation, ...change }) as Kernel);
      const factors = operations.map(({ bandwidths }) => factorsOf(bandwidths));
      let end = 0;
      const logSums = classes.map((points) => {
        end += points.rows;
        const first = end - points.rows;
        return logSumsOfBumps(points, block, (query) => ({
          factors: factors[query],
          skipped: skipped[query] - first,
        }));
      });
      return scoresFromSums(logSums, (query) => operations[query]);
    };
  },
};
