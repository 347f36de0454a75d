import { isFisherkitError } from "@fisherkit/core";
import { numberIn } from "@fisherkit/io";
import { classColour, classSymbol, methodColour, methodDashes } from "@fisherkit/report/figures";
import { type ReactNode, useId, useState } from "react";

/** Takes a value, and returns why it is refused, if it is. */
type Taker<T> = ((value: T) => string | undefined) | ((value: T) => void);

/** Does the work, and returns why it is refused, if it is. */
export function refusalOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (isFisherkitError(error)) return error.message;
    throw error;
  }
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <small className="problem" role="alert">
        {text}
      </small>
    )
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  /** An empty field gives undefined. */
  readonly onChange: Taker<number | undefined>;
  readonly placeholder?: string;
}

/** Keeps what is being typed, and passes on every number that it can read. */
export function NumberField({ label, value, onChange, placeholder }: NumberFieldProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  const type = (text: string): void => {
    const number = text.trim() === "" ? undefined : numberIn(text.trim(), /^[^.]*,/.test(text) ? "?" : ".");
    setDraft({
      text,
      problem:
        number === undefined || Number.isFinite(number) ? (onChange(number) ?? undefined) : "Type a number.",
    });
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        autoComplete="off"
        value={draft?.text ?? value ?? ""}
        placeholder={placeholder}
        aria-invalid={draft?.problem !== undefined}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setDraft(undefined)}
      />
      <Problem text={draft?.problem} />
    </div>
  );
}

/** For `NumberField`, where only whole numbers in a range will do. */
export function wholeFrom(least: number, most: number, accept: Taker<number>): NumberFieldProps["onChange"] {
  return (value) =>
    value !== undefined && Number.isInteger(value) && value >= least && value <= most
      ? accept(value)
      : `Type a whole number from ${least} to ${most}.`;
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly (readonly [value: Value, text: string])[];
  onChange(value: Value): void;
  readonly hideLabel?: boolean;
}

export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
  hideLabel,
}: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly shown: string;
  readonly range: readonly [number, number];
  readonly step: number | "any";
  onChange(value: number): void;
}

export function Slider({ label, value, shown, range: [min, max], step, onChange }: SliderProps): ReactNode {
  return (
    <label className="slider">
      <span>{label}</span>
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-label={label}
        aria-valuetext={shown}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <b aria-hidden="true">{shown}</b>
    </label>
  );
}

export function FileButton({
  label,
  multiple,
  onFiles,
}: {
  label: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}): ReactNode {
  const take = ({ target }: React.ChangeEvent<HTMLInputElement>): void => {
    const files = [...(target.files ?? [])];
    // So that choosing the same file again counts as a change.
    target.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <label className="button">
      {label}
      <input className="unseen" type="file" multiple={multiple} onChange={take} />
    </label>
  );
}

export function LineSwatch({ place }: { place: number }): ReactNode {
  return (
    <svg className="swatch" viewBox="0 0 26 8" aria-hidden="true">
      <path
        d="M1 4h24"
        stroke={methodColour(place)}
        strokeDasharray={methodDashes(place)}
        strokeWidth="2.200"
        strokeLinecap="round"
      />
    </svg>
  );
}

const GLYPHS: Record<string, string> = {
  circle: "●",
  triangle: "▲",
  square: "■",
  diamond: "◆",
  cross: "✚",
  star: "★",
  wye: "Y",
};

export function ClassSwatch({ place }: { place: number }): ReactNode {
  return (
    <span
      className="glyph"
      aria-hidden="true"
      style={{ color: classColour(place) }}
      data-glyph={GLYPHS[classSymbol(place)]}
    />
  );
}
