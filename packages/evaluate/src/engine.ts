// Who does the arithmetic on the rows: this thread at once, or perhaps others.
import {
  type ClassifierModel,
  type Dataset,
  type Decisions,
  type Moments,
  mergeMoments,
  momentsOf,
  type Spread,
  type Wanted,
} from "@fisherkit/core";
import { decideRows, MomentsSum, type Workers } from "@fisherkit/threads";

export interface RunningMoments {
  add(data: Dataset): void | Promise<void>;
  total(): Moments | Promise<Moments>;
}

export interface Engine {
  startMoments(spread: Spread): RunningMoments;
  decide(model: ClassifierModel, data: Dataset, wanted: Wanted): Decisions | Promise<Decisions>;
}

export const THIS_THREAD: Engine = {
  startMoments(spread) {
    let total: Moments | undefined;
    return {
      add(data) {
        total = total ? mergeMoments(total, momentsOf(data, spread)) : momentsOf(data, spread);
      },
      total: () => total as Moments,
    };
  },
  decide: (model, data, wanted) => model.decide(data, wanted),
};

/** Its results are the same for any number of workers, and for none. */
export function sharedAmong(workers?: Workers): Engine {
  return {
    startMoments: (spread) => new MomentsSum(spread, workers),
    decide: (model, data, wanted) => decideRows(model, data, wanted, workers),
  };
}
