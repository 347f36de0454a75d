import { t } from "@fisherkit/core/messages";
import { LANGUAGES, languageOf } from "@fisherkit/locales";
import type { Command } from "commander";
import { once } from "./options.ts";
import { oneOf } from "./values.ts";

/** The program takes it from anywhere on the line. Each command has it too, for its help. */
export function addLanguageOption(root: Command): void {
  const about = t("cli.help-lang", "en for English or zh for Chinese; by default that of your locale");
  const parse = (value: string): string => languageOf(value) ?? oneOf(...LANGUAGES)(value);
  for (const command of [root, ...root.commands]) command.addOption(once("--lang <code>", about, parse));
}
