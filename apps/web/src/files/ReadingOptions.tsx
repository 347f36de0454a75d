import type { ReadOptions } from "@fisherkit/io";
import type { ReactNode } from "react";
import { NumberField, Select, wholeFrom } from "../parts/fields.tsx";
import { changeDraft } from "./draft.ts";

const ENCODINGS: readonly [string, string][] = [
  ["", "Unicode"],
  ["gbk", "gbk (Chinese)"],
  ["big5", "big5 (Chinese)"],
  ["shift_jis", "shift_jis (Japanese)"],
  ["euc-kr", "euc-kr (Korean)"],
  ["windows-1252", "windows-1252 (Western)"],
  ["windows-1250", "windows-1250 (Central European)"],
  ["windows-1251", "windows-1251 (Cyrillic)"],
  ["windows-1253", "windows-1253 (Greek)"],
  ["windows-1254", "windows-1254 (Turkish)"],
  ["windows-1255", "windows-1255 (Hebrew)"],
  ["windows-1256", "windows-1256 (Arabic)"],
  ["macintosh", "macintosh"],
  ["utf-16le", "utf-16le"],
];

/** Text that takes effect when the field is left, or on Enter. */
export function LateText({
  label,
  value,
  placeholder,
  onChange,
}: {
  label: string;
  value: string;
  placeholder?: string;
  onChange(text: string): void;
}): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        key={value}
        type="text"
        defaultValue={value}
        placeholder={placeholder}
        onBlur={({ target }) => target.value !== value && onChange(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </label>
  );
}

const itemsOf = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

export function ReadingOptions({
  options,
  sheets,
}: {
  options: ReadOptions;
  sheets?: readonly string[];
}): ReactNode {
  const set = (changes: ReadOptions): void => changeDraft({ options: { ...options, ...changes } });
  // Columns that were named under another reading may no longer exist.
  const reread = (changes: ReadOptions): void =>
    set({ label: undefined, features: undefined, ignore: undefined, ...changes });
  const renames = (text: string): [string, string][] =>
    itemsOf(text).map((item) => [item.replace(/=[^=]*$/, ""), item.replace(/^.*=/, "")]);
  return (
    <div className="stacked wide">
      {sheets ? (
        <Select
          label="Sheet"
          value={options.sheet ?? ""}
          choices={[["", "the first table"], ...sheets.map((name) => [name, name] as const)]}
          onChange={(sheet) => reread({ sheet: sheet || undefined })}
        />
      ) : (
        <Select
          label="Encoding"
          value={options.encoding ?? ""}
          choices={ENCODINGS}
          onChange={(encoding) => reread({ encoding: encoding || undefined })}
        />
      )}
      <Select
        label="Header"
        value={String(options.header ?? "")}
        choices={[
          ["", "automatic"],
          ["true", "first row"],
          ["false", "none"],
        ]}
        onChange={(header) => reread({ header: header ? header === "true" : undefined })}
      />
      <Select
        label="Decimal mark"
        value={options.decimal ?? ""}
        choices={[
          ["", "automatic"],
          [".", "point"],
          [",", "comma"],
        ]}
        onChange={(decimal) => set({ decimal: decimal || undefined })}
      />
      <NumberField
        label="Lines to skip"
        value={options.skip ?? 0}
        onChange={wholeFrom(0, 10_000, (skip) => reread({ skip: skip || undefined }))}
      />
      <LateText
        label="Rename labels"
        placeholder="1=male,2=female"
        value={options.rename?.map((pair) => pair.join("=")).join(",") ?? ""}
        onChange={(text) => set({ rename: text.trim() ? renames(text) : undefined })}
      />
      <LateText
        label="Keep classes"
        placeholder="all"
        value={options.classes?.join(",") ?? ""}
        onChange={(text) => set({ classes: itemsOf(text).length > 0 ? itemsOf(text) : undefined })}
      />
    </div>
  );
}
