/** A setting that a remedy names. Each app words it as its own user meets it: a flag, or a control. */
export interface Setting {
  readonly setting: string;
  readonly value?: string | number | boolean;
}

/** A string is shown as it is, so users' text is safe here. A list is joined as the language joins lists. */
export type MessageValue =
  string | number | boolean | undefined | Message | Setting | readonly MessageValue[];

/** An error, a note or a title as plain data, which can be saved, sent to a thread and translated. */
export interface Message {
  /** Stable, for programs and catalogues. */
  readonly id: string;
  /** The English, in ICU MessageFormat. */
  readonly pattern: string;
  readonly values?: Readonly<Record<string, MessageValue>>;
}

/** A plugin's own words may be a plain string, which is never translated. */
export type Text = Message | string;

/** @example message("knn.too-few-rows", "k is {k}, but there are only {rows} rows.", { k, rows }) */
export function message(id: string, pattern: string, values?: Message["values"]): Message {
  return values ? { id, pattern, values } : { id, pattern };
}

/** `name` is that of the library's option, such as "encoding". */
export function setting(name: string, value?: Setting["value"]): Setting {
  return value === undefined ? { setting: name } : { setting: name, value };
}

/** A value as a message shows it: text in quotes, and cut short. */
export function show(value: unknown): string {
  const text = String(typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** A list for a message, of which only the first few are spelt out. */
export function firstFew(items: readonly MessageValue[], most = 12): Message {
  return items.length > most
    ? message("core.list-and-more", "{first} and {more} more", {
        first: items.slice(0, most),
        more: items.length - most,
      })
    : message("core.list", "{items}", { items });
}

/** Records something that was done to cope with the data. The model keeps it. */
export type Note = (note: Text) => void;
