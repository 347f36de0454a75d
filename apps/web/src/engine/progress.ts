import type { Text } from "@fisherkit/core/messages";

const INTERVAL_MS = 80;

export interface ProgressMessage {
  readonly progress: { readonly label: Text; readonly share: number };
}

let nextAt = 0;

/** Work that ends within the first interval reports nothing. */
export function restartProgress(): void {
  nextAt = performance.now() + INTERVAL_MS;
}

/** Messages get through while the worker is busy, which answers would not. */
export function reportProgress(label: Text, share: number): void {
  if (performance.now() < nextAt) return;
  restartProgress();
  postMessage({ progress: { label, share } } satisfies ProgressMessage);
}
