import { t } from "@fisherkit/core/messages";
import { sum } from "@fisherkit/core/toolkit";
import { escapeMarkup } from "../figures/markup.ts";
import type { DisplayRow, DisplayTable } from "../tables/table.ts";
import type { Picture } from "./picture.ts";

/** Markup that is already safe. Anything else put into `html` is escaped. */
export class Markup {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join("");
  return content === false || content === undefined ? "" : escapeMarkup(content);
}

export function html(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, i) => literal + textOf(contents[i])).join(""));
}

/** About as many characters as a line of a table holds at the usual size of type. */
const MOST_CHARACTERS = 92;

function isDense({ head, rows }: DisplayTable): boolean {
  const longestWord = (text: string): number => Math.max(...text.split(" ").map((word) => word.length));
  const widths = head.map((name, j) =>
    rows.reduce((most, { cells }) => Math.max(most, cells[j]?.length ?? 0), longestWord(name)),
  );
  return sum(widths) + 2 * head.length > MOST_CHARACTERS;
}

/** A SPEC has no spaces, so it may wrap after its punctuation. */
function wrappable(text: string): Markup[] {
  return text
    .split(/(?<=[+:,])(?=\S)/)
    .map((part, place) => html`${place > 0 && new Markup("<wbr>")}${part}`);
}

export function tableHtml(table: DisplayTable): Markup {
  const { head, textColumns, group, rows, footnote } = table;
  const cellHtml = (cell: string, j: number): Markup => {
    if (j === 0) return html`<th scope="row" class="text">${cell}</th>`;
    return j < textColumns ? html`<td class="text">${wrappable(cell)}</td>` : html`<td>${cell}</td>`;
  };
  const rowHtml = ({ cells, isBest, isBaseline, remark }: DisplayRow): Markup => {
    const rest =
      remark !== undefined &&
      html`<td class="text remark" colspan="${head.length - cells.length}">${remark}</td>`;
    return html`<tr class="${isBest ? "best" : isBaseline && "baseline"}">${cells.map(cellHtml)}${rest}</tr>\n`;
  };
  const headings = head.map((name, j) =>
    name ? html`<th scope="col" class="${j < textColumns && "text"}">${name}</th>` : html`<td></td>`,
  );
  const over =
    group &&
    html`<tr><td colspan="${head.length - group.columns}"></td><th class="group" colspan="${group.columns}">${group.title}</th></tr>`;
  return html`<div class="scroll"><table class="${isDense(table) && "dense"}">
<thead>${over}<tr>${headings}</tr></thead>
<tbody>${rows.map(rowHtml)}</tbody></table></div>${footnote && html`<p class="small">${footnote}</p>`}\n`;
}

export function figureHtml({ title, caption, markup }: Picture): Markup {
  const lead = t("report.figure-title", "{title}.", { title });
  return html`<figure>${new Markup(markup)}<figcaption><b>${lead}</b> ${caption}</figcaption></figure>\n`;
}
