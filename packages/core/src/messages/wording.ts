// The only module that imports the message library.
import { MessageFormatter, pluralTypeHandler, selectTypeHandler } from "@ultraq/icu-message-formatter";
import { type Message, type MessageValue, message, type Setting, type Text } from "./message.ts";

/** How an app puts messages into words. */
export interface Wording {
  readonly locale: string;
  /** Patterns by id. A message that is not there stays English. */
  readonly catalogue?: Readonly<Record<string, string>>;
  /** Between the items of a list. */
  readonly separator: string;
  setting(setting: Setting): Text;
}

/** The library's own wording, in which a setting is an option. */
export const ENGLISH: Wording = {
  locale: "en",
  separator: ", ",
  setting: ({ setting, value }) =>
    value === undefined ? `the option ${setting}` : `{ ${setting}: ${JSON.stringify(value)} }`,
};

let current = ENGLISH;

/** For apps. It changes what `say` gives, and never an error's `message` or a model's `notes`. */
export function setWording(changes: Partial<Wording>): void {
  current = { ...current, ...changes };
}

export function currentLocale(): string {
  return current.locale;
}

/** For `#` and `{count, number}`. Intl.NumberFormat takes longer to start than a small comparison to run. */
function withThousands(value: unknown): string {
  return String(value).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** Puts a message, a setting or a list into words. */
export function say(text: MessageValue, wording: Wording = current): string {
  if (typeof text !== "object") return String(text ?? "");
  if ("setting" in text) return say(wording.setting(text), wording);
  if (!("pattern" in text)) return text.map((item) => say(item, wording)).join(wording.separator);
  const values = Object.entries(text.values ?? {}).map(([name, value]) => [name, say(value, wording)]);
  const formatter = new MessageFormatter(wording.locale, {
    number: withThousands,
    plural: pluralTypeHandler,
    select: selectTypeHandler,
  });
  return formatter.format(wording.catalogue?.[text.id] ?? text.pattern, Object.fromEntries(values));
}

export function english(text: MessageValue): string {
  return say(text, ENGLISH);
}

/** Makes a message and says it, for text that is shown at once. */
export function t(id: string, pattern: string, values?: Message["values"]): string {
  return say(message(id, pattern, values));
}
