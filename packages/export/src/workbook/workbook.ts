import { fail, type Model } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { columnsOf } from "../inputs.ts";
import { type Decision, type Program, programOf } from "../program.ts";
import { exportRefusal } from "../refusal.ts";
import { readFeatures, type Sheets, transformed } from "./features.ts";
import { classFormula, probabilityFormulas, scoreFormulas } from "./scoring.ts";
import { type Block, MODEL_SHEET, ModelSheet, RowSheet } from "./sheets.ts";

/** Rows that are ready to type in. A wide model gets fewer, to keep the file small. */
const READY_ROWS = 200;
const READY_CELLS = 50_000;

function addClassifier(sheets: Sheets, program: Program, decision: Decision, inputs: Block): void {
  const { rows } = sheets;
  const { classes } = decision;
  const prediction = rows.reserve(["prediction"], "result");
  const scores = rows.reserve(
    classes.map((label) => t("export.score-heading", "score: {label}", { label })),
    "result",
  );
  const probabilities =
    decision.probabilities &&
    rows.reserve(
      classes.map((label) => `P(${label})`),
      "probability",
    );
  const x = transformed(sheets, program, readFeatures(sheets, program, inputs));
  const { formulas, exact } = scoreFormulas(sheets, decision, { x, names: program.outputs, scores });
  scores.fill(formulas);
  probabilities?.fill(probabilityFormulas(decision, exact));
  prediction.fill([classFormula(sheets, decision, exact, probabilities)]);
}

function addProjection(sheets: Sheets, program: Program, inputs: Block): void {
  const results = sheets.rows.reserve(program.outputs, "result");
  const { cells, range } = transformed(sheets, program, readFeatures(sheets, program, inputs));
  const [isAnswered] = sheets.rows.working(
    [t("export.answered-heading", "answered")],
    [`ISNUMBER(SUM(${range}))`],
  ).cells;
  results.fill(cells.map((cell) => `IF(${isAnswered},${cell},NA())`));
}

function instructions({ method }: Program): string[] {
  return [
    t("export.about-model", "A fisherkit model: {method}.", { method }),
    t(
      "export.about-typing",
      "On the first sheet, type or paste rows under the yellow headings. The results are under the blue headings, and the working is under the grey ones.",
    ),
    t(
      "export.about-errors",
      "#N/A means that the model cannot answer: a value is missing, is not a number, or is a text that training did not have.",
    ),
    t(
      "export.about-more-rows",
      "For more rows, copy the last row down. The model's numbers are on the sheet {sheet}.",
      { sheet: MODEL_SHEET },
    ),
  ];
}

/** The bytes of an .xlsx file with live formulas: type a row, and see its scores and its class. */
export async function toWorkbook(model: Model): Promise<Uint8Array> {
  const refusal = exportRefusal(model, "xlsx");
  if (refusal) fail("BAD_MODEL", refusal);
  const program = programOf(model);
  const sheets = { model: new ModelSheet(), rows: new RowSheet() };
  const { rows } = sheets;
  const columns = columnsOf(program.features);
  const inputs = rows.reserve(
    columns.map(({ name }) => name),
    (j) => (columns[j].levels ? "text" : "number"),
  );
  if (program.decision) addClassifier(sheets, program, program.decision, inputs);
  else addProjection(sheets, program, inputs);
  const count = Math.min(READY_ROWS, Math.ceil(READY_CELLS / rows.width));
  const { default: writeExcelFile } = await import("write-excel-file/universal");
  const file = writeExcelFile([
    {
      sheet: t("export.rows-sheet", "Rows"),
      data: rows.rows(count, inputs),
      columns: rows.columnWidths,
      stickyRowsCount: 1,
    },
    {
      sheet: MODEL_SHEET,
      data: sheets.model.rows,
      columns: [{ width: 32 }, ...rows.columnWidths.map(() => ({ width: 16 }))],
    },
    {
      sheet: t("export.help-sheet", "Help"),
      data: instructions(program).map((line) => [{ value: line, wrap: true }]),
      columns: [{ width: 100 }],
    },
  ]);
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}
