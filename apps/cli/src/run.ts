import { isFisherkitError } from "@fisherkit/core";
import { CommanderError } from "commander";
import { closePipes } from "./input/spool.ts";
import { clearProgress } from "./output/progress.ts";
import { complain } from "./output/terminal.ts";
import { program } from "./program.ts";

const REFUSED = 2;
const OUR_FAULT = 1;

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has what it wants, as with `| head`.
    if (error.code === "EPIPE" && stream === process.stdout) process.exit(0);
    if (stream === process.stderr) return;
    complain(`Cannot write the output: ${error.message}.`);
    process.exit(REFUSED);
  });
}

function report(error: unknown): void {
  clearProgress();
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
  } else if (isFisherkitError(error)) {
    complain(error.message);
    process.exitCode = REFUSED;
  } else {
    complain("This is a fault in fisherkit or in a plugin, not in your input:");
    for (const line of String((error as Error)?.stack ?? error).split("\n")) complain(line, "");
    process.exitCode = OUR_FAULT;
  }
}

program().parseAsync().catch(report).finally(closePipes);
