import { defineClassifier, fail, type Matrix, rowsByClass, shares } from "@fisherkit/core";
import { fromDistances } from "@fisherkit/core/toolkit";

export interface KnnParameters {
  /** The training rows: classes × rows × features. */
  readonly rows: readonly Matrix[];
}

/** Squared distances this close are a tie: 0.3 − 0.2 and 0.2 − 0.1 differ only by rounding. */
const TIE = 1e-12;

function kthSmallest(distances: Float64Array, k: number): number {
  if (k > 32) return distances.toSorted()[Math.min(k, distances.length) - 1];
  const smallest = new Float64Array(Math.min(k, distances.length)).fill(Infinity);
  const last = smallest.length - 1;
  for (let i = 0; i < distances.length; i++) {
    if (distances[i] >= smallest[last]) continue;
    let place = last;
    for (; place > 0 && smallest[place - 1] > distances[i]; place--) smallest[place] = smallest[place - 1];
    smallest[place] = distances[i];
  }
  return smallest[last];
}

/** Rows that tie for the last places share those votes, so the order of the rows never matters. */
function votes(distances: Float64Array, classOf: readonly number[], classes: number, k: number): number[] {
  const reach = kthSmallest(distances, k);
  const nearer = new Array<number>(classes).fill(0);
  const tied = new Array<number>(classes).fill(0);
  let open = k;
  let ties = 0;
  for (let i = 0; i < distances.length; i++) {
    if (distances[i] > reach * (1 + TIE)) continue;
    if (distances[i] < reach * (1 - TIE)) {
      nearer[classOf[i]]++;
      open--;
    } else {
      tied[classOf[i]]++;
      ties++;
    }
  }
  return nearer.map((count, place) => count + (open * tied[place]) / ties);
}

/**
 * Chooses the class with most of the k nearest training rows. A saved model holds those rows.
 *
 * @example knn({ k: 3 }).fit({ x, y }).predict([[170, 60]])
 */
export const knn = defineClassifier({
  id: "knn",
  title: ({ k }) => `${k}-NN`,
  description: "Chooses the class with most of the k nearest training rows",
  version: 1,
  needs: "rows",
  options: { k: { type: "integer", minimum: 1, default: 5, description: "How many neighbours vote" } },
  shapes: { rows: ["classes", "*", "features"] },
  invariances: ["shift", "scale", "rotation"],

  fit(data, { k }): KnnParameters {
    if (k > data.rows)
      fail("BAD_OPTION", `knn: k is ${k}, but there are only ${data.rows} training rows. Lower k.`);
    return { rows: rowsByClass(data) };
  },

  scorer({ rows }, { k }) {
    const classOf = rows.flatMap((members, place) => members.map(() => place));
    return fromDistances(rows.flat(), rows.length, (distances) => votes(distances, classOf, rows.length, k));
  },

  probabilities: shares,

  working: ({ rows }, { classes, options }) => [
    {
      id: "rows",
      title: "Training rows kept",
      formula: "P(c | x) = k_c / k",
      meaning: `The ${options.k} nearest of these rows vote, and a class's share of the votes is its probability.`,
      rows: classes,
      columns: ["rows"],
      values: rows.map((members) => [members.length]),
    },
  ],
});

export default knn;
