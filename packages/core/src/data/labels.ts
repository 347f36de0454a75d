import { fail } from "../errors.ts";
import { checkLimit, MAX_CLASSES } from "../limits.ts";
import { message, show } from "../messages/message.ts";

export type Label = string | number | boolean;

const CLASSES = /* @__PURE__ */ message("core.classes", "classes");

export function isLabel(value: unknown): value is Label {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** `row` counts from 0. */
export function checkLabel(value: unknown, row: number): void {
  if (isLabel(value)) return;
  fail(
    "BAD_LABELS",
    message("core.bad-label", "The label of row {row} is {value}, not text, a number or a boolean.", {
      row: row + 1,
      value: show(value),
    }),
  );
}

/** False, true, numbers by value, then text by code point. */
export function compareLabels(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
  if (typeof a !== "string" || typeof b !== "string") return Number(a) - Number(b);
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** The classes among `found`, sorted. */
export function sortClasses<L extends Label>(found: Iterable<L>): L[] {
  const classes = [...new Set(found)].sort(compareLabels);
  checkLimit(classes.length, MAX_CLASSES, CLASSES);
  const others = new Set(classes.map((label) => typeof label !== "string" && String(label)));
  const twin = classes.find((label) => typeof label === "string" && others.has(label));
  if (twin) {
    fail(
      "BAD_LABELS",
      message(
        "core.label-of-two-types",
        "The label {label} is given both as text and as another type. Use one type.",
        {
          label: twin,
        },
      ),
    );
  }
  return classes;
}

function isSmall(label: Label): label is number {
  return typeof label === "number" && (label & 255) === label;
}

/** Codes the rows from `from` while their labels are small and already met. Returns where it stopped. */
function codeKnown(y: ArrayLike<Label>, from: number, smallCodes: Int32Array, labels: Int32Array): number {
  let i = from;
  for (; i < y.length; i++) {
    const label = y[i];
    if (!isSmall(label) || smallCodes[label] < 0) break;
    labels[i] = smallCodes[label];
  }
  return i;
}

/** The sorted classes, and each row's place among them. */
export function encodeLabels<L extends Label>(y: ArrayLike<L>): { classes: L[]; labels: Int32Array } {
  const codes = new Map<L, number>();
  // Most labels are small whole numbers, which an array finds faster than a Map.
  const smallCodes = new Int32Array(256).fill(-1);
  const labels = new Int32Array(y.length);
  for (
    let i = codeKnown(y, 0, smallCodes, labels);
    i < y.length;
    i = codeKnown(y, i + 1, smallCodes, labels)
  ) {
    const label = y[i];
    let code = codes.get(label);
    if (code === undefined) {
      checkLabel(label, i);
      code = codes.size;
      checkLimit(code + 1, MAX_CLASSES, CLASSES);
      codes.set(label, code);
      if (isSmall(label)) smallCodes[label] = code;
    }
    labels[i] = code;
  }
  const classes = sortClasses(codes.keys());
  const places = new Int32Array(classes.length);
  for (const [place, label] of classes.entries()) places[codes.get(label) as number] = place;
  return { classes, labels: recode(labels, places) };
}

/** Replaces each code by its place, in the array itself. */
function recode(codes: Int32Array, places: Int32Array): Int32Array {
  for (let i = 0; i < codes.length; i++) codes[i] = places[codes[i]];
  return codes;
}
