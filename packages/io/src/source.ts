import type { Label } from "@fisherkit/core";

interface Named {
  /** What messages call it. */
  readonly name: string;
  /** The class of every row, for a file that holds one class. */
  readonly label?: Label;
}

export interface ByteSource extends Named {
  /** Gives the bytes from the start. It may be called several times. */
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** A table that is already in cells. */
export interface CellSource extends Named {
  readonly description?: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export type Source = ByteSource | CellSource;

export const CHUNK_BYTES = 2 ** 18;

export function bytesSource(name: string, content: Uint8Array | string, label?: Label): ByteSource {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  function* open(): Iterable<Uint8Array> {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
  }
  return { name, label, open };
}

/** How to find the table in a file. Each is worked out from the file unless given. */
export interface FileOptions {
  readonly encoding?: string;
  /** A workbook's sheet, by name or by number from 1. */
  readonly sheet?: string;
  /** Whether the table's first row holds names. */
  readonly header?: boolean;
  /** How many lines lie above the table. */
  readonly skip?: number;
  readonly decimal?: "." | ",";
}

/** Columns are given by name, or by number from 1. */
export interface ReadOptions extends FileOptions {
  readonly label?: string;
  readonly features?: readonly string[];
  readonly ignore?: readonly string[];
  /** Old and new labels. */
  readonly rename?: readonly (readonly [string, string])[];
  /** Keeps only these classes, after renaming. */
  readonly classes?: readonly string[];
}
