import { isScored } from "@fisherkit/evaluate";
import { type DisplayTable, metricsTable } from "@fisherkit/report";
import {
  confusionFigure,
  curvesByClass,
  curvesByMethod,
  curvesFigure,
  errorsFigure,
} from "@fisherkit/report/figures";
import type { ReactNode } from "react";
import type { Analysis } from "../engine/types.ts";
import { FigureBox } from "../parts/FigureBox.tsx";
import { Table } from "../parts/Table.tsx";

const MOST_ROWS = 30;

function shortened(table: DisplayTable): DisplayTable {
  if (table.rows.length <= MOST_ROWS) return table;
  return {
    ...table,
    rows: table.rows.slice(0, MOST_ROWS),
    footnote: `The first ${MOST_ROWS} of ${table.rows.length} rows. ${table.footnote ?? ""}`,
  };
}

export function ResultsView({
  analysis,
  selected,
  mistakes,
}: {
  analysis: Analysis;
  selected: number;
  mistakes?: DisplayTable;
}): ReactNode {
  const { comparison, methods, classes } = analysis;
  const result = comparison?.results[selected];
  if (!comparison || !result) return <p className="hint">{analysis.refusal ?? "Add a method."}</p>;
  if (!isScored(result)) return <p className="alert">{result.refusal.message}</p>;
  const { title } = methods[selected];
  const isTwo = classes.length === 2;
  const curves = isTwo ? curvesByMethod(comparison, methods) : curvesByClass(result, classes);
  const sample = comparison.curveSample ? ` From a sample of ${comparison.curveSample} tested rows.` : "";
  const about = (isTwo ? `Finding ${classes[1]}.` : `${title}, each class against the rest.`) + sample;
  return (
    <div className="halves">
      <div>
        <FigureBox draw={(canvas) => errorsFigure(canvas, comparison, methods)} />
        {curves.length > 0 && (
          <FigureBox draw={(canvas) => curvesFigure(canvas, curves, "ROC and precision-recall", about)} />
        )}
      </div>
      <div>
        <FigureBox
          draw={(canvas) => confusionFigure(canvas, result, classes, `${title}: confusion matrix`)}
        />
        {mistakes && mistakes.rows.length > 0 && (
          <>
            <h3>{title}: misclassified rows</h3>
            <Table label="Misclassified rows" table={shortened(mistakes)} />
          </>
        )}
      </div>
      <div className="whole">
        <h3>{title}: class by class</h3>
        <Table label="Measures for each class" table={shortened(metricsTable(result, classes))} />
      </div>
    </div>
  );
}
