import { formatNumber, shorten } from "@fisherkit/report";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Analysis } from "../engine/types.ts";
import { Answers, useInspection } from "../parts/Answers.tsx";
import { NumberField } from "../parts/fields.tsx";
import { useStore } from "../state/store.ts";

const MOST_FIELDS = 100;

export function TypedRowCard({ analysis: { features, mean } }: { analysis: Analysis }): ReactNode {
  const [entries, setEntries] = useState<readonly (number | undefined)[]>([]);
  const typed = useMemo(
    () =>
      entries.some((entry) => entry !== undefined) ? mean.map((usual, j) => entries[j] ?? usual) : undefined,
    [entries, mean],
  );
  useEffect(() => useStore.setState({ typed }), [typed]);
  const inspection = useInspection(typed);
  return (
    <section className="card" aria-label="Classify a new row">
      <h2>Classify a new row</h2>
      <div className="typed-fields">
        {features.slice(0, MOST_FIELDS).map((name, j) => (
          <NumberField
            key={name}
            label={shorten(name, 24)}
            value={entries[j]}
            placeholder={formatNumber(mean[j], 4)}
            onChange={(value) =>
              setEntries(features.map((_, other) => (other === j ? value : entries[other])))
            }
          />
        ))}
      </div>
      <div role="status">
        {inspection ? (
          <Answers inspection={inspection} />
        ) : (
          <p className="hint">Type a value. Empty ones take the mean.</p>
        )}
      </div>
    </section>
  );
}
