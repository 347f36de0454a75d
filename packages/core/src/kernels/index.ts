export { distancesToMeans, fromDistances } from "./distances.ts";
export { rescaler } from "./products.ts";
