// The pool libraries cannot tell which thread takes a job, so they would send a model again with every block.
import { fail } from "@fisherkit/core";
import { message, show } from "@fisherkit/core/messages";
import { type Answer, type Job, listen, type Port } from "./port.ts";

/** A `Worker` of a browser or of Node, whose file calls `serveTasks`. */
export interface Thread extends Port {
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

/** A large value that many jobs read. Each thread is sent it once. */
export interface Kept {
  readonly value: unknown;
  /** About how many numbers it holds. */
  readonly size: number;
}

export interface RunSettings {
  /** Memory to hand over instead of copying. It can no longer be read here. */
  readonly transfer?: ArrayBuffer[];
  readonly kept?: Kept;
}

export interface Workers {
  readonly size: number;
  /** Runs a task that the threads serve, on the one with the fewest jobs. */
  run<Result>(task: string, input: unknown, settings?: RunSettings): Promise<Result>;
  /** Starts every thread now, for work that is about to come. */
  start(): void;
  /** Stops the threads, and rejects their jobs. A later job starts them again. */
  close(): void;
}

/** Multiply-adds, of which a thread does about this many in the time that it takes to start. */
export const LEAST_WORK: number = 2 ** 29;

/** A thread drops its oldest kept values when they hold more numbers than this. */
const MOST_KEPT = 2 ** 24;

const keptIds = new WeakMap<Kept, number>();
let lastId = 0;

function resultOf<Result>(answer: Answer): Result {
  if ("error" in answer) throw answer.error;
  return "refusal" in answer ? fail(answer.refusal.code, answer.refusal.detail) : (answer.result as Result);
}

class Member {
  readonly waiting = new Map<number, (answer: Answer) => void>();
  readonly #thread: Thread;
  /** The size of each value that the thread holds, oldest first. */
  readonly #held = new Map<number, number>();
  isStopped = false;

  constructor(thread: Thread) {
    this.#thread = thread;
    listen(thread, "message", (answer: Answer) => this.#settle(answer));
    listen(thread, "error", (error) => this.stop(error));
    listen(thread, "exit", () => this.stop());
    thread.unref?.();
  }

  #settle(answer: Answer): void {
    this.waiting.get(answer.id)?.(answer);
    this.waiting.delete(answer.id);
    // An idle thread must not keep Node running.
    if (this.waiting.size === 0) this.#thread.unref?.();
  }

  #keep(kept: Kept): Job["kept"] {
    const id = keptIds.get(kept) ?? ++lastId;
    keptIds.set(kept, id);
    if (this.#held.has(id)) return { id, dropped: [] };
    let total = [...this.#held.values()].reduce((sum, size) => sum + size, kept.size);
    const dropped: number[] = [];
    for (const [older, size] of this.#held) {
      if (total <= MOST_KEPT) break;
      total -= size;
      dropped.push(older);
      this.#held.delete(older);
    }
    this.#held.set(id, kept.size);
    return { id, value: kept.value, dropped };
  }

  ask(task: string, input: unknown, { transfer = [], kept }: RunSettings): Promise<Answer> {
    const id = ++lastId;
    const job: Job = { id, task, input, kept: kept && this.#keep(kept) };
    this.#thread.postMessage(job, transfer);
    this.#thread.ref?.();
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  stop(error: unknown = new Error("A worker thread stopped before it answered.")): void {
    this.isStopped = true;
    for (const id of [...this.waiting.keys()]) this.#settle({ id, error });
    this.#thread.terminate();
  }
}

/**
 * Up to `size` threads, each started when it is first needed.
 *
 * @example workerPool(4, () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }))
 */
export function workerPool(size: number, newThread: () => Thread): Workers {
  if (!Number.isInteger(size) || size < 1) {
    fail(
      "BAD_OPTION",
      message("threads.bad-size", "The number of threads must be a whole number from 1 up, not {size}.", {
        size: show(size),
      }),
    );
  }
  let members: Member[] = [];

  function leastBusy(): Member {
    members = members.filter(({ isStopped }) => !isStopped);
    if (members.length < size && members.every(({ waiting }) => waiting.size > 0)) {
      members.push(new Member(newThread()));
    }
    return members.reduce((best, member) => (member.waiting.size < best.waiting.size ? member : best));
  }

  // An `await` here would keep `input` from the garbage collector until the answer came.
  async function run<Result>(task: string, input: unknown, settings: RunSettings = {}): Promise<Result> {
    return leastBusy()
      .ask(task, input, settings)
      .then(resultOf<Result>);
  }

  function start(): void {
    while (members.length < size) members.push(new Member(newThread()));
  }

  function close(): void {
    for (const member of members) member.stop();
  }

  return { size, run, start, close };
}
