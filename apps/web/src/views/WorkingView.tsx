import { formulaText } from "@fisherkit/report";
import { barsFigure } from "@fisherkit/report/figures";
import { lazy, type ReactNode, Suspense } from "react";
import type { Working, WorkingItem } from "../engine/types.ts";
import { FigureBox } from "../parts/FigureBox.tsx";
import { keyed, Table } from "../parts/Table.tsx";

const Formula = lazy(() => import("./Formula.tsx"));

function Item({
  item: { title, formula, meaning, table, bars },
  step,
}: {
  item: WorkingItem;
  step: string;
}): ReactNode {
  return (
    <>
      <div className="item">
        <header>
          <h4>{title}</h4>
          {formula && (
            <Suspense fallback={<span className="formula">{formulaText(formula)}</span>}>
              <Formula tex={formula} />
            </Suspense>
          )}
        </header>
        <Table label={`${step}: ${title}`} table={table} />
        {meaning && <p className="hint">{meaning}</p>}
      </div>
      {bars && (
        <div className="item bars">
          <FigureBox showTitle={false} draw={(canvas) => barsFigure(canvas, bars)} />
        </div>
      )}
    </>
  );
}

export function WorkingView({ working: { steps, rule } }: { working: Working }): ReactNode {
  return (
    <>
      {keyed(steps).map(({ item: { title, description, notes, items }, place, key }) => (
        <div key={key} className="working-step">
          <h3>{steps.length > 1 ? `Step ${place + 1}: ${title}` : title}</h3>
          <p className="hint">{description}.</p>
          {notes.map((note) => (
            <p key={note} className="note">
              {note}
            </p>
          ))}
          <div className="items">
            {items.map((item) => (
              <Item key={item.id} item={item} step={title} />
            ))}
          </div>
        </div>
      ))}
      {rule.length > 0 && (
        <div className="working-step">
          <h3>The decision rule</h3>
          <pre>{rule.join("\n")}</pre>
        </div>
      )}
    </>
  );
}
