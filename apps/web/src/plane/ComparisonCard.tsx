import { isScored } from "@fisherkit/evaluate";
import { fitNotes, formatPercent, shorten, verdict } from "@fisherkit/report";
import type { ReactNode } from "react";
import type { Analysis } from "../engine/types.ts";
import { LineSwatch } from "../parts/fields.tsx";
import { keyed, Scroller } from "../parts/Table.tsx";
import { change, useStore } from "../state/store.ts";

const MOST_CLASS_COLUMNS = 3;

export function ComparisonCard({
  analysis: { comparison, methods, classes, testedBy, refusal },
}: {
  analysis: Analysis;
}): ReactNode {
  const selected = useStore((state) => state.settings.selected);
  if (!comparison || methods.length === 0) {
    return (
      <section className="card" aria-label="Comparison">
        <h2>Comparison</h2>
        <p className="hint">{refusal ?? "Add a method to see how it does."}</p>
      </section>
    );
  }
  const byClass = classes.length <= MOST_CLASS_COLUMNS ? classes : [];
  const hasCosts = comparison.results.some((result) => isScored(result) && result.meanCost !== undefined);
  return (
    <section className="card" aria-label="Comparison">
      <h2>Comparison</h2>
      <p className="hint">Tested by {testedBy}.</p>
      <Scroller label="Errors of each method">
        <table className="comparison">
          <thead>
            <tr>
              <th scope="col" className="text">
                Method
              </th>
              {hasCosts && (
                <th scope="col" className="number">
                  Mean cost
                </th>
              )}
              <th scope="col" className="number">
                Error
              </th>
              {byClass.length === 0 && (
                <th scope="col" className="number">
                  Wrong
                </th>
              )}
              {byClass.map((label) => (
                <th key={String(label)} scope="col" className="number">
                  <small>wrong</small>
                  {shorten(label, 10)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {keyed(comparison.results).map(({ item: result, place: m, key }) => (
              <tr key={key} className={m === selected ? "selected" : undefined} data-spec={methods[m].spec}>
                <th scope="row" className="text">
                  <button type="button" aria-pressed={m === selected} onClick={() => change({ selected: m })}>
                    <LineSwatch place={m} />
                    <span>
                      {methods[m].title}{" "}
                      {isScored(result) && result.best && methods.length > 1 && <mark>best</mark>}
                      <code>{methods[m].spec}</code>
                    </span>
                  </button>
                </th>
                {isScored(result) ? (
                  <>
                    {hasCosts && <td className="number">{result.meanCost?.toFixed(3)}</td>}
                    <td className="number rate">{formatPercent(result.errorRate)}</td>
                    {byClass.length === 0 && <td className="number count">{result.errors}</td>}
                    {byClass.map((label, k) => (
                      <td key={String(label)} className="number count">
                        {result.perClass[k].errors}
                      </td>
                    ))}
                  </>
                ) : (
                  <td className="remark" colSpan={1 + +hasCosts + (byClass.length || 1)}>
                    {result.refusal.message}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="hint">{verdict(comparison, methods)}</p>
      {fitNotes(comparison, methods).map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
    </section>
  );
}
