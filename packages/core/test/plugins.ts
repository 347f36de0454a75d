import { defineClassifier, defineProjection, nearest, rowsByClass, totalMean } from "../src/index.ts";
import { distancesToMeans, identity } from "../src/toolkit.ts";

const common = { title: "Test", description: "For tests", version: 1, needs: "moments", options: {} };

export const nearestMean = defineClassifier({
  ...common,
  id: "nearest-mean",
  spread: "none",
  options: { level: { type: "integer", minimum: 1, maximum: 3, default: 2, description: "Unused" } },
  shapes: { means: ["classes", "features"] },
  fit: ({ means }) => ({ means }),
  scorer: ({ means }) => nearest(distancesToMeans(means)),
});

export const firstRow = defineClassifier({
  ...nearestMean,
  id: "first-row",
  needs: "rows",
  fit: (data) => ({ means: rowsByClass(data).map(([first]) => first) }),
});

export const firstAxis = defineProjection({
  ...common,
  id: "first-axis",
  supervised: false,
  shapes: {},
  fit: (moments) => ({ centre: totalMean(moments), axes: identity(moments.features.length).slice(0, 1) }),
});
