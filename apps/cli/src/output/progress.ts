import { say, type Text } from "@fisherkit/core/messages";
import { shorten } from "@fisherkit/report";

/** Quick work shows no bar, and the bar is redrawn no more often than the eye needs. */
const DELAY_MS = 600;
const INTERVAL_MS = 100;
const BAR = 24;

let nextAt = DELAY_MS;
let isShown = false;

export function showProgress(label: Text, share: number): void {
  if (!process.stderr.isTTY || performance.now() < nextAt) return;
  nextAt = performance.now() + INTERVAL_MS;
  const filled = Math.round(BAR * share);
  const percent = `${Math.floor(100 * share)}%`.padStart(4);
  const room = Math.max(4, ((process.stderr.columns || 80) - BAR - 8) / 2);
  process.stderr.write(
    `\r${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${percent} ${shorten(say(label), room)}\x1b[K`,
  );
  isShown = true;
}

export function clearProgress(): void {
  if (isShown) process.stderr.write("\r\x1b[K");
  isShown = false;
}
