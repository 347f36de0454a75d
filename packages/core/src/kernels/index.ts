export { distancesToMeans, fromDistances } from "./distances.ts";
export { dotRows, rescaler } from "./products.ts";
