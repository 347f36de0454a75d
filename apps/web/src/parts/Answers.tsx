import { formatPercent } from "@fisherkit/report";
import { type ReactNode, useEffect, useState } from "react";
import { ask } from "../engine/client.ts";
import type { Inspection } from "../engine/types.ts";
import { useStore } from "../state/store.ts";
import { keyed } from "./Table.tsx";

/** Below this typicality, a row is like none of the classes. */
const ATYPICAL = 0.001;

/** Every method's answer for a row's number or for typed values, kept up to date. */
export function useInspection(row: number | readonly number[] | undefined): Inspection | undefined {
  const analysis = useStore((state) => state.analysis);
  const [found, setFound] = useState<Inspection>();
  useEffect(() => {
    let isCurrent = true;
    const show = (inspection?: Inspection): void => {
      if (isCurrent) setFound(inspection);
    };
    if (row === undefined || !analysis) show();
    else ask((engine) => engine.inspect(row)).then(show, () => show());
    return () => {
      isCurrent = false;
    };
  }, [row, analysis]);
  return row === undefined ? undefined : found;
}

export function Answers({ inspection: { answers, label: truth } }: { inspection: Inspection }): ReactNode {
  return (
    <ul className="answers">
      {keyed(answers).map(({ item: { title, label, probability, typicality = 1 }, key }) => (
        <li key={key}>
          <span>{title}</span>
          <b className={truth !== undefined && label !== truth ? "problem" : undefined}>
            {label ?? "no answer"}
            {truth !== undefined && label !== truth && " ✗"}
          </b>
          <small>
            {typicality < ATYPICAL
              ? "but like no class"
              : probability !== undefined && formatPercent(probability)}
          </small>
        </li>
      ))}
    </ul>
  );
}
