/** A covariance of 100 features, which takes about 200 kB to save. */
const MOST_TEACHING_NUMBERS = 10_000;

/** A parameter that only teaches, or nothing if its `count` of numbers would make the model large. */
export function whileSmall<T>(count: number, make: () => T): T | undefined {
  return count <= MOST_TEACHING_NUMBERS ? make() : undefined;
}
