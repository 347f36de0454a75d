export { refuseIdenticalRows, restoringBasis } from "./directions.ts";
export { separatingAxes, spanOfMeans } from "./separation.ts";
export { SEPARATOR_RIDGE } from "./shrinkage.ts";
export { pooledVariances, usableVariances } from "./variances.ts";
