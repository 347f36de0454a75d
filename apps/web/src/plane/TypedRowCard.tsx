import { t } from "@fisherkit/core/messages";
import { formatNumber, shortNames } from "@fisherkit/report";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Analysis } from "../engine/types.ts";
import { NumberField } from "../fields/NumberField.tsx";
import { FieldGroup } from "../fields/Reason.tsx";
import { reasonAgainstNumber, typedNumber } from "../fields/typed-values.ts";
import { Answers, useInspection } from "../parts/Answers.tsx";
import { keyed } from "../parts/keyed.ts";
import { useFirstFew } from "../parts/Table.tsx";
import { RANGES } from "../state/settings.ts";
import { useStore } from "../state/store.ts";

const FIELDS_AT_A_TIME = 12;
const RULE = { range: RANGES.number };

/** By the feature's place. */
type Entries = Readonly<Record<number, number | undefined>>;

export function TypedRowCard({ analysis: { features, mean } }: { analysis: Analysis }): ReactNode {
  const [accepted, setAccepted] = useState<Entries>({});
  // Asking changes no setting, so the answers follow each key for as long as the text is a number.
  const [typing, setTyping] = useState<Entries>({});
  const typed = useMemo(() => {
    const entries = mean.map((_, j) => typing[j] ?? accepted[j]);
    return entries.some((entry) => entry !== undefined)
      ? { values: entries.map((entry, j) => entry ?? mean[j]) }
      : undefined;
  }, [accepted, typing, mean]);
  useEffect(() => useStore.setState({ typed }), [typed]);
  const inspection = useInspection(typed);
  const [shown, more] = useFirstFew(features, FIELDS_AT_A_TIME);

  function follow(j: number, text = ""): void {
    const number = typedNumber(text);
    const value = reasonAgainstNumber(number, RULE) ? undefined : number;
    setTyping((entries) => (entries[j] === value ? entries : { ...entries, [j]: value }));
  }
  return (
    <section className="card" aria-label={t("web.new-row", "Classify a new row")}>
      <h2>{t("web.new-row", "Classify a new row")}</h2>
      <FieldGroup className="typed-row">
        <div className="typed-fields">
          {keyed(shortNames(shown, 24)).map(({ item: name, place: j, key }) => (
            <NumberField
              key={key}
              {...RULE}
              label={name}
              value={accepted[j]}
              placeholder={formatNumber(mean[j], 4)}
              onCommit={(value) => setAccepted({ ...accepted, [j]: value })}
              onClear={() => setAccepted({ ...accepted, [j]: undefined })}
              onDraft={(text) => follow(j, text)}
            />
          ))}
        </div>
        {more}
        <div role="status">
          {inspection ? (
            <Answers inspection={inspection} />
          ) : (
            <p className="hint">{t("web.type-a-value", "Type a value. Empty ones take the mean.")}</p>
          )}
        </div>
      </FieldGroup>
    </section>
  );
}
