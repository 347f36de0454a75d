// Testing is written once, as generators. They wait only where rows or results arrive later, so the same
// code serves the synchronous functions and the asynchronous ones.

export type Task<T = void> = Generator<unknown, T, unknown>;

/** A task's `await`. */
export function* wait<T>(value: T | Promise<T>): Task<T> {
  return (yield value) as T;
}

/** Runs a task that meets no promise. */
export function runSync<T>(task: Task<T>): T {
  let step = task.next();
  while (!step.done) step = task.next(step.value);
  return step.value;
}

export async function runAsync<T>(task: Task<T>): Promise<T> {
  let step = task.next();
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => task.next(value),
      (error) => task.throw(error),
    );
  }
  return step.value;
}
