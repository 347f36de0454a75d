import type { Label, OptionSchema, OptionValue, ValueSchema } from "@fisherkit/core";
import { kindsOf } from "@fisherkit/core/toolkit";
import { type ReactNode, useState } from "react";
import { Check, NumberField, Problem, Select } from "../parts/fields.tsx";
import { ShareSliders } from "./ShareSliders.tsx";

interface Props {
  readonly name: string;
  readonly schema: OptionSchema;
  readonly value: OptionValue | undefined;
  readonly classes: readonly Label[];
  /** Returns why the value is refused, if it is. */
  onChange(value: OptionValue | undefined): string | undefined;
}

const KIND_NAMES = {
  number: "a number…",
  integer: "a whole number…",
  object: "for each class…",
  string: "text…",
  boolean: "on or off…",
};

/** Something allowed, for when the user switches to this kind of value. */
function firstValue(
  { type, minimum, exclusiveMinimum, maximum }: ValueSchema,
  classes: readonly Label[],
): OptionValue {
  const least = minimum ?? exclusiveMinimum ?? (maximum ?? 2) - 2;
  const middle = (least + (maximum ?? least + 2)) / 2;
  const even = Object.fromEntries(
    classes.map((label) => [label, Number((1 / classes.length).toPrecision(4))]),
  );
  return { number: middle, integer: Math.ceil(middle), object: even, string: "", boolean: true }[type];
}

/** The form for one declared option. It knows the schema, and nothing of the method. */
export function OptionField({ name, schema, value, classes, onChange }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const kinds = kindsOf(schema);
  const current =
    kinds.find((kind) =>
      kind.enum
        ? kind.enum.includes(value as string)
        : kind.type.replace("integer", "number") === typeof value,
    ) ?? kinds[0];
  const hasMenu = kinds.length > 1 || current.enum !== undefined;
  // A leading colon tells a kind of value from a listed choice.
  const choices = kinds.flatMap(
    (kind): [string, string][] =>
      kind.enum?.map((choice) => [choice, choice]) ?? [[`:${kind.type}`, KIND_NAMES[kind.type]]],
  );
  const set = (next: OptionValue | undefined): void => setProblem(onChange(next));
  const choose = (choice: string): void => {
    const kind = kinds.find(({ type }) => `:${type}` === choice);

    set(kind ? firstValue(kind, classes) : choice || undefined);
  };
  return (
    <div className="option">
      {hasMenu && (
        <Select
          label={name}
          value={value === undefined ? "" : current.enum ? String(value) : `:${current.type}`}
          choices={schema.default === undefined ? [["", "automatic"], ...choices] : choices}
          onChange={choose}
        />
      )}
      {current.type === "boolean" && <Check label={name} checked={value === true} onChange={set} />}
      {(current.type === "number" || current.type === "integer") && (
        <NumberField
          label={hasMenu ? `${name} value` : name}
          value={value as number | undefined}
          placeholder="automatic"
          onChange={onChange}
        />
      )}
      {current.type === "string" && !current.enum && (
        <label className="field">
          <span>{name}</span>
          <input type="text" value={String(value ?? "")} onChange={(event) => set(event.target.value)} />
        </label>
      )}
      {typeof value === "object" && (
        <ShareSliders
          name={name}
          shares={Object.entries(value)}
          onChange={(shares) => set(Object.fromEntries(shares))}
        />
      )}
      <Problem text={problem} />
      <small className="hint">{schema.description}.</small>
    </div>
  );
}
