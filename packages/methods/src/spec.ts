// A SPEC is a pipeline as text: steps joined by +, each `id` or `id:option=value,option=value`.
import {
  fail,
  type Learner,
  type OptionSchema,
  type OptionValue,
  type Plugin,
  pipeline,
  type Step,
} from "@fisherkit/core";
import { show } from "@fisherkit/core/messages";
import { kindsOf } from "@fisherkit/core/toolkit";
import { builtIn, findPlugin, suggestion } from "./catalogue.ts";

/** Text in a value has the SPEC's own punctuation written as %2C and so on. */
function escapeText(text: string): string {
  return text.replace(/[%+,/:=\s]/g, encodeURIComponent);
}

function unescapeText(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function numberOr(text: string): number | string {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
}

/** Reads a value as its schema suggests. What does not fit stays text, for the learner to refuse. */
export function parseValue(text: string, schema: OptionSchema): OptionValue {
  const types = kindsOf(schema).map(({ type }) => type);
  if (types.includes("boolean") && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (types.includes("object") && text.includes(":")) {
    const entries = text.split("/").map((entry) => entry.split(":"));
    return Object.fromEntries(
      entries.map(([label, value = ""]) => [unescapeText(label), numberOr(value)]),
    ) as OptionValue;
  }
  return types.includes("number") || types.includes("integer") ? numberOr(text) : unescapeText(text);
}

export function formatValue(value: OptionValue): string {
  if (typeof value === "string") return escapeText(value);
  if (typeof value !== "object") return String(value).replace("e+", "e");
  return Object.entries(value)
    .map(([label, entry]) => `${escapeText(label)}:${formatValue(entry)}`)
    .join("/");
}

function parseStep(text: string, plugins: readonly Plugin[]): Learner {
  const [, id, settings = ""] = /^([^:]*)(?::(.*))?$/s.exec(text) as RegExpExecArray;
  const plugin = findPlugin(id.trim(), plugins);
  const options = new Map<string, OptionValue>();
  for (const setting of settings.split(",").filter((part) => part.trim())) {
    // A bare name switches a boolean on.
    const [name, value = "true", extra] = setting.split("=").map((part) => part.trim());
    if (!Object.hasOwn(plugin.options, name)) {
      const names = Object.keys(plugin.options);
      fail(
        "BAD_OPTION",
        `${plugin.id} has no option ${show(name)}.${suggestion(name, names)} It takes ${names.join(", ") || "none"}.`,
      );
    }
    if (
      extra !== undefined ||
      options.has(name) ||
      (!setting.includes("=") && kindsOf(plugin.options[name])[0].type !== "boolean")
    ) {
      fail(
        "BAD_OPTION",
        `${plugin.id}: give ${name} once, as ${name}=VALUE. A number for each class is written a:0.75/b:0.25.`,
      );
    }
    options.set(name, parseValue(value, plugin.options[name]));
  }
  return plugin(Object.fromEntries(options));
}

export function parseSpec(spec: string, plugins: readonly Plugin[] = builtIn): Learner {
  // A plus before a digit belongs to a number.
  const steps = spec.split(/\+(?![\d.])/);
  if (steps.some((step) => !step.trim())) {
    fail(
      "BAD_PIPELINE",
      `${show(spec)} has an empty step. A method is written like kl-pca:components=1+med.`,
    );
  }
  return pipeline(...steps.map((step) => parseStep(step, plugins)));
}

/** The options that differ from their defaults. */
export function changedOptions({ plugin, options }: Step): Record<string, OptionValue> {
  const changed = Object.entries(options).filter(([name, value]) => value !== plugin.options[name].default);
  return Object.fromEntries(changed) as Record<string, OptionValue>;
}

/** The shortest SPEC for these steps. */
export function formatSpec(steps: readonly Step[]): string {
  return steps
    .map((step) => {
      const settings = Object.entries(changedOptions(step)).map(
        ([name, value]) => `${name}=${formatValue(value)}`,
      );
      return step.plugin.id + (settings.length > 0 ? `:${settings.join(",")}` : "");
    })
    .join("+");
}
