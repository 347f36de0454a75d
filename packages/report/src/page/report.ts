import type { Explanation, WorkingTable } from "@fisherkit/core";
import { isScored } from "@fisherkit/evaluate";
import type { Study } from "../scenes/study.ts";
import { comparisonTable, distinctTitles, fitNotes, metricsTable, verdict } from "../tables/comparison.ts";
import { ruleLines } from "../tables/rule.ts";
import type { DisplayTable } from "../tables/table.ts";
import { typeset } from "../tables/typeset.ts";
import { workingTable } from "../tables/working.ts";
import type { Gallery, MethodPictures, Picture } from "./gallery.ts";
import { html, Markup, tableHtml } from "./html.ts";
import { STYLES } from "./styles.ts";

export interface ReportText {
  /** What the data are called. */
  readonly name: string;
  /** Labelled lines on what was read and how it was tested. */
  readonly facts: readonly (readonly [string, string])[];
  /** The command that reproduces the report. */
  readonly command: string;
  /** For each method, its misclassified rows. */
  readonly mistakes: readonly (DisplayTable | undefined)[];
}

const LIMITS = { rows: 12, columns: 10 };
const MOST_MISTAKE_ROWS = 12;

function figureHtml({ title, caption, markup }: Picture): Markup {
  return html`<figure>${new Markup(markup)}<figcaption><b>${title}.</b> ${caption}</figcaption></figure>\n`;
}

function itemHtml(table: WorkingTable, bars: Picture | undefined): Markup {
  return html`<div class="item"><header><h4>${table.title}</h4>${table.formula && new Markup(typeset(table.formula))}</header>
${tableHtml(workingTable(table, LIMITS))}${table.meaning && html`<p class="small">${table.meaning}</p>`}</div>
${bars && html`<div class="item">${figureHtml(bars)}</div>`}`;
}

function workingHtml(explanation: Explanation, { bars }: MethodPictures): Markup {
  const { steps } = explanation;
  const rule = ruleLines(explanation);
  const sections = steps.map(
    (
      { title, description, notes, tables },
      place,
    ) => html`<h3>${steps.length > 1 ? `Step ${place + 1}: ${title}` : "The working"}</h3>
<p>${description}.</p>${notes.map((note) => html`<p class="note">${note}</p>`)}
<div class="tables">${tables.map((table) => itemHtml(table, bars.get(table)))}</div>\n`,
  );
  return html`${sections}${rule.length > 0 && html`<h3>The decision rule</h3><pre>${rule.map((line) => html`<span>${line}</span>`)}</pre>`}`;
}

function mistakesHtml(table: DisplayTable | undefined): Markup {
  if (!table || table.rows.length === 0) return html``;
  const more = table.rows.length - MOST_MISTAKE_ROWS;
  const footnote =
    more > 0 ? `And ${more} more kinds of mistake; fisherkit compare --details lists them.` : table.footnote;
  return html`<h3>Misclassified rows</h3>${tableHtml({ ...table, rows: table.rows.slice(0, MOST_MISTAKE_ROWS), footnote })}`;
}

function methodHtml(
  { comparison, methods }: Study,
  m: number,
  pictures: MethodPictures,
  text: ReportText,
): Markup {
  const { title, spec, explanation } = methods[m];
  const result = comparison.results[m];
  const results = isScored(result)
    ? html`<h3>Test results</h3>${tableHtml(metricsTable(result, comparison.classes))}${pictures.results.map(figureHtml)}${mistakesHtml(text.mistakes[m])}`
    : html`<p class="note">${result.refusal.message}</p>`;
  return html`<section id="method-${m + 1}"><h2>${title} <code>${spec}</code></h2>
${pictures.model.map(figureHtml)}${explanation && workingHtml(explanation, pictures)}${results}</section>\n`;
}

/** One page that needs no network and runs no script. */
export function reportHtml(study: Study, gallery: Gallery, text: ReportText): string {
  const { comparison, methods } = study;
  const links = distinctTitles(methods).map((title, m) => html`<a href="#method-${m + 1}">${title}</a>`);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${text.name}: fisherkit report</title><style>${new Markup(STYLES)}</style></head>
<body><main><h1>Classifying ${text.name}</h1>
<nav><a href="#data">Data</a><a href="#comparison">Comparison</a>${links}<a href="#reproduce">Reproduce</a></nav>
<section id="data"><h2>The data</h2><dl>${text.facts.map(([name, fact]) => html`<dt>${name}</dt><dd>${fact}</dd>`)}</dl>
${gallery.data.map(figureHtml)}</section>
<section id="comparison"><h2>The comparison</h2>${tableHtml(comparisonTable(comparison, methods))}
<p>${verdict(comparison, methods)}</p>${fitNotes(comparison, methods).map((note) => html`<p class="note">${note}</p>`)}
<p class="small">Boundaries and working below come from each method fitted to all the training rows.</p>
${gallery.comparison.map(figureHtml)}</section>
${methods.map((_, m) => methodHtml(study, m, gallery.methods[m], text))}
<section id="reproduce"><h2>To reproduce this</h2><pre>${text.command}</pre></section>
</main></body></html>
`.text;
}
