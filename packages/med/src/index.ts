import { defineClassifier, meansTable, nearest } from "@fisherkit/core";
import { distancesToMeans, subtract } from "@fisherkit/core/toolkit";

/**
 * Minimum Euclidean distance: chooses the class with the least ‖x − mₖ‖².
 *
 * @example med().fit({ x, y }).predict([[170, 60]])
 */
export const med = defineClassifier({
  id: "med",
  title: "MED",
  description: "Chooses the class whose mean is nearest",
  version: 1,
  needs: "moments",
  spread: "none",
  options: {},
  shapes: { means: ["classes", "features"] },
  invariances: ["shift", "scale", "rotation"],

  fit: ({ means }) => ({ means }),

  scorer: ({ means }) => nearest(distancesToMeans(means)),

  // −‖x − mₖ‖², less the square of x − m₁, which every class shares.
  discriminants: ({ means }) =>
    means.map((mean) => {
      const gap = subtract(mean, means[0]);
      return { centre: mean.map((m, j) => m - gap[j] / 2), linear: gap.map((g) => 2 * g), constant: 0 };
    }),

  working: ({ means }, names) => [meansTable(names, means)],
});

export default med;
