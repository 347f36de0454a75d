import { currentLocale } from "@fisherkit/core/messages";

/** Whole sentences as a paragraph. A Chinese full stop needs no space after it. */
export function paragraph(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
}

/** "A, B and C", as the language says it. */
export function listInWords(names: readonly string[]): string {
  // British English has no comma before "and".
  return new Intl.ListFormat(currentLocale() === "en" ? "en-GB" : currentLocale()).format(names);
}
