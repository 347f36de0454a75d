// What the three languages' exporters share.
import { LARGEST_VALUE } from "@fisherkit/core/toolkit";
import type { SchemaColumn } from "@fisherkit/io";
import { columnsOf } from "../inputs.ts";
import type { Program } from "../program.ts";
import type { Numbers } from "./constants.ts";

export const LARGEST = String(LARGEST_VALUE).replace("+", "");

/** Squared distances this close are a tie among neighbours, as in the model. */
export const TIE = "1e-12";

/** Characters that are invisible, or that end a line or reorder it, and so are written as escapes. */
export const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

type Part = string | false | undefined;

/** Lines or paragraphs, without those that are not needed. */
export const lines = (...parts: Part[]): string => parts.filter(Boolean).join("\n");
export const paragraphs = (parts: Part[], gap = "\n\n"): string => `${parts.filter(Boolean).join(gap)}\n`;

export function indented(text: string, by: string): string {
  return text.replace(/^(?=.)/gm, by);
}

export interface Notation {
  readonly open: string;
  readonly close: string;
  readonly indent: string;
  number(value: number): string;
}

/** A nested list with one vector to a line. */
export function nestedList(numbers: Numbers, notation: Notation): string {
  const { open, close, indent, number } = notation;
  if (numbers.every((entry) => typeof entry === "number"))
    return open + numbers.map(number).join(", ") + close;
  const rows = numbers.map((part) => `${indented(nestedList(part as Numbers, notation), indent)},\n`);
  return `${open}\n${rows.join("")}${close}`;
}

export function textColumnsOf({ features }: Program): SchemaColumn[] {
  return columnsOf(features).filter(({ levels }) => levels);
}

/** Whether the training file wrote this column's numbers in a way that a program would not. */
export function isFormatted({ decimal, unit }: SchemaColumn): boolean {
  return decimal === "," || unit !== undefined;
}

/** For languages in which 1 and 1.0 are of different types. */
export function floatLiteral(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}
