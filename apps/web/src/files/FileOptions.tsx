import { say, t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import type { FilePreview } from "../engine/types.ts";
import { type Choices, plainChoices, Select } from "../fields/choices.tsx";
import type { FileChoices } from "../state/upload.ts";
import { CONTROLS } from "../wording.ts";

function encodings(): Choices {
  const named = (script: string, ...names: string[]): Choices =>
    names.map((name) => [name, `${name} (${script})`]);
  return [
    ["", "Unicode"],
    ...named(t("web.chinese", "Chinese"), "gbk", "big5"),
    ...named(t("web.japanese", "Japanese"), "shift_jis"),
    ...named(t("web.korean", "Korean"), "euc-kr"),
    ...named(t("web.western", "Western"), "windows-1252", "macintosh"),
    ...named(t("web.central-european", "Central European"), "windows-1250"),
    ...named(t("web.cyrillic", "Cyrillic"), "windows-1251"),
    ...named(t("web.greek", "Greek"), "windows-1253"),
    ...named(t("web.turkish", "Turkish"), "windows-1254"),
    ...named(t("web.hebrew", "Hebrew"), "windows-1255"),
    ...named(t("web.arabic", "Arabic"), "windows-1256"),
    ...plainChoices(["utf-16le"]),
  ];
}

/** What each file has of its own: a sheet, a variable or an encoding. */
export function FileOptions({
  options,
  preview,
  onChange,
}: {
  options: FileChoices["options"];
  preview: FilePreview | undefined;
  onChange(options: FileChoices["options"]): void;
}): ReactNode {
  const { sheets = [], variables = [], isText = false } = preview ?? {};
  const select = (name: keyof FileChoices["options"], choices: Choices): ReactNode => (
    <Select
      label={say(CONTROLS[name])}
      value={options[name] ?? ""}
      choices={choices}
      onChange={(value) => onChange({ [name]: value || undefined })}
    />
  );
  if (sheets.length > 0)
    return select("sheet", [["", t("web.first-table", "the first table")], ...plainChoices(sheets)]);
  if (variables.length > 0) {
    return select("variable", [
      ["", t("web.automatic", "automatic")],
      ...variables.map(({ name, shape }) => [name, `${name} (${shape.join(" × ")})`] as const),
    ]);
  }
  return isText && select("encoding", encodings());
}
