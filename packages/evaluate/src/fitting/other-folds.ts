import { type Moments, mergeMoments } from "@fisherkit/core";

export function mergeAll([first, ...others]: readonly Moments[]): Moments {
  return others.length === 0 ? first : mergeMoments(first, ...others);
}

/**
 * For each part in turn, the moments of all the other parts and of `outside`. Halving the list keeps the
 * merges few, and nothing is ever subtracted, which would let one wild value cancel the rest.
 */
export function* otherFolds(parts: readonly Moments[], outside?: Moments): Generator<Moments> {
  if (parts.length === 1) {
    yield outside as Moments;
    return;
  }
  const middle = parts.length >> 1;
  const [front, back] = [parts.slice(0, middle), parts.slice(middle)];
  yield* otherFolds(front, mergeAll(outside ? [outside, ...back] : back));
  yield* otherFolds(back, mergeAll(outside ? [outside, ...front] : front));
}
