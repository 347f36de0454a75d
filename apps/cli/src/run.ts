import { isFisherkitError } from "@fisherkit/core";
import { message, setWording } from "@fisherkit/core/messages";
import { refusalOf } from "@fisherkit/core/toolkit";
import { loadTranslation } from "@fisherkit/locales";
import { CommanderError } from "commander";
import { closePipes } from "./input/spool.ts";
import { chosenLanguage } from "./language.ts";
import { clearProgress } from "./output/progress.ts";
import { writeOut } from "./output/stdout.ts";
import { complain, notify } from "./output/terminal.ts";
import { program } from "./program/index.ts";
import { wordSettingsAsFlags } from "./wording.ts";

const REFUSED = 2;
const OUR_FAULT = 1;

// Whoever writes is told of a failure. Without a listener, Node would also end the program.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

function report(error: unknown): void {
  clearProgress();
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = REFUSED;
  } else if (isFisherkitError(error)) {
    complain(refusalOf(error).detail);
    process.exitCode = REFUSED;
  } else {
    complain(message("cli.our-fault", "This is a fault in fisherkit or in a plugin, not in your input:"));
    notify(String((error as Error)?.stack ?? error).split("\n"));
    process.exitCode = OUR_FAULT;
  }
}

async function run(): Promise<void> {
  setWording(await loadTranslation(chosenLanguage()));
  const root = program((help) => writeOut(help).catch(report));
  wordSettingsAsFlags(root);
  await root.parseAsync();
}

run().catch(report).finally(closePipes);
