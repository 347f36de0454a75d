import { t } from "@fisherkit/core/messages";

/** Whole sentences as a paragraph. A Chinese full stop needs no space after it. */
export function paragraph(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
}

/** "A, B and C", as the language says it. */
export function listInWords(names: readonly string[]): string {
  const [first, last] = [names.slice(0, -1), names.at(-1)];
  return first.length > 0 ? t("report.list-and-last", "{first} and {last}", { first, last }) : (last ?? "");
}
