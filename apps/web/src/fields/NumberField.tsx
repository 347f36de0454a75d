import type { Text } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { type FieldProps, TextField } from "./TextField.tsx";
import { type NumberRule, reasonAgainstNumber, typedNumber } from "./typed-values.ts";

interface Props extends FieldProps, NumberRule {
  readonly value: number | undefined;
  onCommit(value: number): void;
  /** With this, the field may be emptied. */
  onClear?(): void;
  onDraft?(text: string | undefined): void;
}

export function NumberField({ value, range, isWhole, onCommit, onClear, ...field }: Props): ReactNode {
  function commit(text: string): Text | undefined {
    if (onClear && !text.trim()) return void onClear();
    const number = typedNumber(text);
    const reason = reasonAgainstNumber(number, { range, isWhole });
    if (!reason && number !== value) onCommit(number);
    return reason;
  }
  return <TextField {...field} text={String(value ?? "")} onCommit={commit} />;
}
