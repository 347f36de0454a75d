import { fail, isFisherkitError } from "../errors.ts";
import type { ClassifierPlugin } from "./define-classifier.ts";
import type { ProjectionPlugin } from "./define-projection.ts";
import { isRecord, kindsOf, type OptionSchema, resolveOptions } from "./options.ts";

export type Plugin = ClassifierPlugin | ProjectionPlugin;

const TYPES = ["number", "integer", "boolean", "string", "object"];

function isOptionSchema(schema: unknown): boolean {
  if (!isRecord(schema) || typeof schema.description !== "string") return false;
  const kinds = kindsOf(schema as unknown as OptionSchema);
  return Array.isArray(kinds) && kinds.length > 0 && kinds.every((kind) => TYPES.includes(kind?.type));
}

/** Checks a plugin by its shape, since it may have been made by another copy of core. */
export function checkPlugin(candidate: unknown, source: string): Plugin {
  const plugin = candidate as Plugin;
  const refuse = (why: string): never => fail("BAD_PLUGIN", `${source} is not a usable plugin: ${why}.`);
  if (typeof plugin !== "function" || !["classifier", "projection"].includes(plugin.kind)) {
    refuse("it was not made by defineClassifier or defineProjection");
  }
  const isFunction = (value: unknown): boolean => typeof value === "function";
  const requirements = {
    "id must be lower-case words joined by hyphens":
      typeof plugin.id === "string" && /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(plugin.id),
    "title must be text": typeof plugin.title === "string" || isFunction(plugin.title),
    "description must be text": typeof plugin.description === "string",
    "version must be a whole number": Number.isInteger(plugin.version),
    'needs must be "moments" or "rows"': plugin.needs === "moments" || plugin.needs === "rows",
    "options must be an object": isRecord(plugin.options),
    "shapes must be an object": isRecord(plugin.shapes) || isFunction(plugin.shapes),
    "fit must be a function": isFunction(plugin.fit),
    "scorer must be a function": plugin.kind === "projection" || isFunction(plugin.scorer),
  };
  for (const [requirement, holds] of Object.entries(requirements)) if (!holds) refuse(`its ${requirement}`);
  for (const [name, schema] of Object.entries(plugin.options)) {
    if (!/^[a-z]\w*$/i.test(name) || !isOptionSchema(schema))
      refuse(`option ${name} needs a plain name, a type and a description`);
  }
  try {
    resolveOptions(plugin.id, plugin.options);
  } catch (error) {
    if (isFisherkitError(error)) refuse(`a default is not allowed (${error.message})`);
    throw error;
  }
  return plugin;
}
