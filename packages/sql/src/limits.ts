/** A covariance of this many features is 31,375 sums, which take 13 to 53 passes over the table. */
export const MAX_FEATURES = 250;

/** Each fold takes a pass of its own to test. */
export const MAX_FOLDS = 1000;

/** Sums received for all classes and folds together. */
export const MAX_SUMS = 20_000_000;
