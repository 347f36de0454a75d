import type { Workers } from "./pool.ts";

/** Uses the results of jobs in the order in which they began, whichever ends first. */
export class InOrder<Result> {
  readonly #underWay: Promise<Result>[] = [];
  readonly #capacity: number;
  readonly #use: (result: Result) => void;

  constructor(workers: Workers | undefined, use: (result: Result) => void) {
    // A thread has its next job at hand when it finishes one.
    this.#capacity = 2 * (workers?.size ?? 0);
    this.#use = use;
  }

  /** Resolves when there is room for another job. */
  async add(job: Result | Promise<Result>): Promise<void> {
    const result = Promise.resolve(job);
    // Its failure is reported when its turn comes.
    result.catch(() => {});
    this.#underWay.push(result);
    await this.#leaveAtMost(Math.max(0, this.#capacity - 1));
  }

  finish(): Promise<void> {
    return this.#leaveAtMost(0);
  }

  async #leaveAtMost(count: number): Promise<void> {
    while (this.#underWay.length > count) this.#use(await (this.#underWay.shift() as Promise<Result>));
  }
}
