import { parseArgs } from "node:util";
import { type Language, languageOf } from "@fisherkit/locales";

function userLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG;
  // We write UTF-8, so on a terminal with another encoding only English can be read.
  if (locale) return /\.(?!utf-?8)/i.test(locale) ? "en" : locale;
  // Windows has no such variables. Elsewhere Intl is not asked, since it is slow to start.
  return process.platform === "win32" ? new Intl.PluralRules().resolvedOptions().locale : "en";
}

/** Found before the line is parsed, since the help and the parser's own errors are in this language. */
export function chosenLanguage(): Language {
  const { lang } = parseArgs({ options: { lang: { type: "string" } }, strict: false }).values;
  return languageOf(String(lang)) ?? languageOf(userLocale()) ?? "en";
}
