// pnpm bench [tall] [mid] [wide] [processes] [loo] [web]; by default, all of them.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchArrays } from "./arrays.js";
import { SHAPES } from "./data.js";
import { benchLeaveOneOut } from "./leave-one-out.js";
import { benchProcesses } from "./processes.js";

const PARTS = [...Object.keys(SHAPES), "processes", "loo", "web"];
const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (!asked.every((part) => PARTS.includes(part)))
  throw new Error(`The parts of the benchmark are ${PARTS.join(", ")}.`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
const folder = mkdtempSync(join(tmpdir(), "fisherkit-bench-"));
try {
  const shapes = asked.filter((part) => part in SHAPES);
  if (shapes.length > 0) benchArrays(shapes, folder);
  if (asked.includes("processes")) benchProcesses(folder);
  if (asked.includes("loo")) benchLeaveOneOut();
  if (asked.includes("web")) await (await import("./web.js")).benchWeb(folder);
} finally {
  rmSync(folder, { recursive: true });
}
