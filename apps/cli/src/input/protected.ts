// The files that this run reads. No output may replace one, under any name.
import type { Stats } from "node:fs";

const inputs = new Set<string>();

export function protect(stats: Stats): void {
  if (stats.isFile()) inputs.add(`${stats.dev}:${stats.ino}`);
}

export function isProtected({ dev, ino }: Stats): boolean {
  return inputs.has(`${dev}:${ino}`);
}
