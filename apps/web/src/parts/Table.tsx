import type { DisplayTable } from "@fisherkit/report";
import { Fragment, type ReactNode } from "react";
import type { Facts } from "../engine/types.ts";

/** Wide content scrolls inside it, and the keyboard can reach it to do so. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must take focus to be scrolled by keys
    <section className="scroller" tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}

/** Pairs items with keys, for lists whose entries are told apart only by their place. */
export function keyed<T>(items: readonly T[]): { item: T; place: number; key: string }[] {
  return items.map((item, place) => ({ item, place, key: String(place) }));
}

export function Table({ table, label }: { table: DisplayTable; label: string }): ReactNode {
  const { head, textColumns, rows, footnote } = table;
  const kind = (j: number): string => (j < textColumns ? "text" : "number");
  return (
    <>
      <Scroller label={label}>
        <table>
          <thead>
            <tr>
              {keyed(head).map(({ item, place, key }) =>
                item ? (
                  <th key={key} scope="col" className={kind(place)}>
                    {item}
                  </th>
                ) : (
                  <td key={key} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {keyed(rows).map(({ item: { cells, remark }, key }) => (
              <tr key={key}>
                {keyed(cells).map(({ item, place, key }) =>
                  place === 0 ? (
                    <th key={key} scope="row" className="text">
                      {item}
                    </th>
                  ) : (
                    <td key={key} className={kind(place)}>
                      {item}
                    </td>
                  ),
                )}
                {remark !== undefined && (
                  <td className="remark" colSpan={head.length - cells.length}>
                    {remark}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {footnote && <p className="hint">{footnote}</p>}
    </>
  );
}

export function FactList({ facts }: { facts: Facts }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(([name, fact]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{fact}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
