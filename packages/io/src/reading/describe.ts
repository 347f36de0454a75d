import { say } from "@fisherkit/core/messages";
import { readingFacts } from "./facts.ts";
import type { Summary } from "./summary.ts";

const grouped = (count: number): string => String(count).replace(/(?<=^\d+)(?=(\d{3})+(\.|$))/g, ",");

/** @deprecated Use a message with a plural. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** @deprecated Use `readingFacts`. */
export function describeReading(summary: Summary): [string, string][] {
  return readingFacts(summary).map(({ title, text }) => [say(title), say(text)]);
}
