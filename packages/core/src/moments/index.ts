export { narrowMoments } from "./merge.ts";
export { checkMomentsSize, isMoments, widerSpread } from "./moments.ts";
export { projectMoments } from "./project.ts";
export { sharesOf, sizesOf, weightedMean } from "./statistics.ts";
