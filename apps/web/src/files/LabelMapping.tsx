import { say, t } from "@fisherkit/core/messages";
import { shortNames } from "@fisherkit/report";
import { type ReactNode, useState } from "react";
import type { Preview } from "../engine/types.ts";
import { Select } from "../fields/choices.tsx";
import { TextField } from "../fields/TextField.tsx";
import { useFirstFew } from "../parts/Table.tsx";
import type { ReadingChoices } from "../state/upload.ts";
import { CONTROLS } from "../wording.ts";
import { changeOptions } from "./draft.ts";

const LABELS_AT_A_TIME = 24;

/** The class that each label stands for. A label that is left out has none. */
type Mapping = Map<string, string | undefined>;

function mappingOf(labels: readonly string[], { rename, classes }: ReadingChoices): Mapping {
  const renamed = new Map(rename);
  const classOf = (label: string): string | undefined => {
    const name = renamed.get(label) ?? label;
    return !classes || classes.includes(name) ? name : undefined;
  };
  return new Map(labels.map((label) => [label, classOf(label)]));
}

function optionsOf(mapping: Mapping): ReadingChoices {
  const targets = [...mapping.values()];
  const kept = [...new Set(targets.filter((name) => name !== undefined))];
  const rename = [...mapping].flatMap(([label, name]): [string, string][] => {
    // Classes are kept by their new names, so a label that is left out must not have one of those.
    if (name === undefined) return kept.includes(label) ? [[label, `(${label})`]] : [];
    return name === label ? [] : [[label, name]];
  });
  return {
    rename: rename.length > 0 ? rename : undefined,
    classes: targets.includes(undefined) ? kept : undefined,
  };
}

const LEFT_OUT = "left out";
const NEW_NAME = "new name";
/** Sets a class's name apart from the two choices above. */
const CLASS = "=";

export function LabelMapping({
  labels: { training, test },
  options,
}: {
  labels: Preview["labels"];
  options: ReadingChoices;
}): ReactNode {
  const strangers = test.filter((label) => !training.includes(label));
  const labels = [...strangers, ...training];
  const mapping = mappingOf(labels, options);
  const [naming, setNaming] = useState<string>();
  const [shown, more] = useFirstFew(labels, LABELS_AT_A_TIME);
  const names = shortNames(shown, 24);
  const classes = new Set([...training, ...training.flatMap((label) => mapping.get(label) ?? [])]);
  function map(label: string, name: string | undefined): void {
    setNaming(undefined);
    changeOptions(optionsOf(new Map(mapping).set(label, name)));
  }
  function choose(label: string, choice: string): void {
    if (choice === NEW_NAME) setNaming(label);
    else map(label, choice === LEFT_OUT ? undefined : choice.slice(CLASS.length));
  }
  if (labels.length === 0) return null;
  return (
    <details open={strangers.length > 0}>
      <summary>{say(CONTROLS.rename)}</summary>
      <div className="stacked wide">
        {shown.map((label, place) => {
          const name = mapping.get(label);
          return (
            <div key={label}>
              <Select
                label={t("web.label-is", "{label} is", { label: names[place] })}
                value={naming === label ? NEW_NAME : name === undefined ? LEFT_OUT : CLASS + name}
                choices={[
                  ...[...new Set([label, name ?? label, ...classes])].map(
                    (each) => [CLASS + each, each] as const,
                  ),
                  [NEW_NAME, t("web.another-name", "another name…")],
                  [LEFT_OUT, t("web.role-unused", "left out")],
                ]}
                onChange={(choice) => choose(label, choice)}
              />
              {naming === label && (
                <TextField
                  label={t("web.new-name", "New name of {label}", { label: names[place] })}
                  text=""
                  onCommit={(text) => map(label, text.trim() || label)}
                />
              )}
            </div>
          );
        })}
      </div>
      {more}
    </details>
  );
}
