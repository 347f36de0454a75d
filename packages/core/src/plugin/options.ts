import { fail, show } from "../errors.ts";

/** The JSON Schema of one kind of value. */
export interface ValueSchema {
  readonly type: "number" | "integer" | "boolean" | "string" | "object";
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  /** For an object, which holds a number for each class. */
  readonly additionalProperties?: ValueSchema;
}

export type OptionValue = number | boolean | string | Readonly<Record<string, number>>;

/** One literal gives an option's type, its validation, its help and its form. */
export type OptionSchema = (ValueSchema | { readonly anyOf: readonly ValueSchema[] }) & {
  readonly default?: OptionValue;
  readonly description: string;
};

export type OptionSchemas = Readonly<Record<string, OptionSchema>>;

interface Primitives {
  number: number;
  integer: number;
  boolean: boolean;
  string: string;
  object: Readonly<Record<string, number>>;
}

type ValueOf<S> = S extends { readonly anyOf: readonly (infer Kind)[] }
  ? ValueOf<Kind>
  : S extends { readonly enum: readonly (infer Choice)[] }
    ? Choice
    : S extends { readonly type: infer Type extends keyof Primitives }
      ? Primitives[Type]
      : never;

/** What a caller may give. */
export type Options<S extends OptionSchemas> = { readonly [Name in keyof S]?: ValueOf<S[Name]> };

/** What a plugin receives: defaults are filled in. */
export type ResolvedOptions<S extends OptionSchemas = OptionSchemas> = {
  readonly [Name in keyof S]:
    | ValueOf<S[Name]>
    | (S[Name] extends { readonly default: unknown } ? never : undefined);
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function kindsOf(schema: OptionSchema): readonly ValueSchema[] {
  return "anyOf" in schema ? schema.anyOf : [schema];
}

function accepts(kind: ValueSchema, value: unknown): boolean {
  const { type, minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = kind;
  if (type === "object") return isRecord(value);
  if (type === "string" || type === "boolean")
    return typeof value === type && (kind.enum?.includes(value as string) ?? true);
  const number = value as number;
  const isNumber = type === "integer" ? Number.isInteger(value) : Number.isFinite(value);
  return isNumber && number >= minimum && number > exclusiveMinimum && number <= maximum;
}

/** The allowed values in words, for messages and help. */
export function describeKinds(kinds: readonly ValueSchema[]): string {
  const phrases = kinds.flatMap(({ type, enum: choices, minimum, exclusiveMinimum, maximum }) => {
    const noun = {
      number: "a number",
      integer: "a whole number",
      boolean: "true or false",
      string: "text",
      object: "a number for each class",
    }[type];
    const bounds = Object.entries({ from: minimum, above: exclusiveMinimum, "up to": maximum });
    return choices ?? [noun, ...bounds.flatMap((bound) => (bound[1] === undefined ? [] : bound))].join(" ");
  });
  return phrases.join(", ").replace(/, (?!.*, )/, " or ");
}

function check(kinds: readonly ValueSchema[], value: unknown, place: string): void {
  const kind = kinds.find((candidate) => accepts(candidate, value));
  if (!kind) fail("BAD_OPTION", `${place} must be ${describeKinds(kinds)}, not ${show(value)}.`);
  if (kind.type !== "object") return;
  for (const [label, entry] of Object.entries(value as object)) {
    check([kind.additionalProperties ?? { type: "number" }], entry, `${place} for ${label}`);
  }
}

export function resolveOptions(id: string, schemas: OptionSchemas, given: unknown = {}): ResolvedOptions {
  if (!isRecord(given)) fail("BAD_OPTION", `The options of ${id} must be an object, not ${show(given)}.`);
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(schemas, name));
  if (unknown !== undefined) {
    fail(
      "BAD_OPTION",
      `${id} has no option ${show(unknown)}. It takes ${Object.keys(schemas).join(", ") || "none"}.`,
    );
  }
  const resolved = Object.entries(schemas).flatMap(([name, schema]) => {
    const value = given[name] === undefined ? schema.default : given[name];
    if (value === undefined) return [];
    check(kindsOf(schema), value, `${id}: ${name}`);
    return [[name, isRecord(value) ? Object.freeze({ ...value }) : value]];
  });
  return Object.freeze(Object.fromEntries(resolved));
}
