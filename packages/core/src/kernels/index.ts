export { distancesToMeans } from "./distances.ts";
