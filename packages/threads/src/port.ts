import type { Refusal } from "@fisherkit/core";

/** Either end of a thread: a `Worker` of a browser or of Node, `self`, or `parentPort`. */
export interface Port {
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
}

interface NodePort {
  on(type: string, listener: (value: never) => void): void;
}

/** What a thread is sent. `kept` names a value that it holds, and brings that value the first time. */
export interface Job {
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
  readonly kept?: { readonly id: number; readonly value?: unknown; readonly dropped: readonly number[] };
}

/** A refusal travels as data, since a cloned error would lose its code. */
export type Answer = { readonly id: number } & (
  | { readonly result: unknown }
  | { readonly refusal: Refusal }
  | { readonly error: unknown }
);

/** Node passes the value itself, and a browser wraps it in an event. */
export function listen<T>(
  port: Port,
  type: "message" | "error" | "exit",
  listener: (value: T) => void,
): void {
  if ("on" in port) (port as NodePort).on(type, listener);
  else {
    (port as unknown as EventTarget).addEventListener(type, (event) => {
      const { data, message = type } = event as MessageEvent & ErrorEvent;
      listener(type === "message" ? data : (new Error(message) as T));
    });
  }
}

/** The memory of the typed arrays in a value's fields, and in lists of them. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  const fields = Object.values(value ?? {}).flatMap((field) =>
    Array.isArray(field) && !ArrayBuffer.isView(field[0]) ? [] : field,
  );
  return [...new Set(fields.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer))];
}
