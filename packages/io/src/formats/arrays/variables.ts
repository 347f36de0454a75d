// What .mat and .npz files share: variables, of which the user names one.
import { fail, type Message } from "@fisherkit/core";
import { firstFew, message, setting, show } from "@fisherkit/core/messages";
import { matchColumns } from "@fisherkit/core/toolkit";
import { refuseEmpty } from "../../table.ts";
import type { Container, Contents } from "../container.ts";
import { parsing } from "../signatures.ts";
import { type CellArray, shapeText, sizeOf, tableOfArray } from "./array.ts";

export interface Variable {
  readonly name: string;
  /** Absent for one that is no array of numbers or text. */
  shape(): readonly number[] | undefined;
  /** `file` is what messages call it. */
  read(file: string): CellArray;
}

function listed(variables: readonly Variable[]): Contents["variables"] {
  return variables.flatMap((variable) => {
    const shape = variable.shape();
    return shape ? { name: variable.name, shape } : [];
  });
}

function describe(variables: readonly Variable[]): Message {
  const parts = variables.map((variable) => {
    const shape = variable.shape();
    return shape ? `${variable.name} (${shapeText(shape)})` : variable.name;
  });
  return firstFew(parts, 20);
}

function choose(file: string, variables: readonly Variable[], wanted: string | undefined): Variable {
  if (variables.length === 0) refuseEmpty(file);
  if (wanted !== undefined) {
    return (
      variables[
        matchColumns(
          [wanted],
          variables.map(({ name }) => name),
        )[0]
      ] ??
      fail(
        "BAD_FILE",
        message("io.no-such-variable", "{file} has no variable {variable}. Its variables are {variables}.", {
          file,
          variable: show(wanted),
          variables: describe(variables),
        }),
      )
    );
  }
  if (variables.length === 1) return variables[0];
  const [largest = variables[0]] = listed(variables).toSorted((a, b) => sizeOf(b.shape) - sizeOf(a.shape));
  return fail(
    "BAD_FILE",
    message("io.which-variable", "{file} has several variables: {variables}. Choose one, as in {example}.", {
      file,
      variables: describe(variables),
      example: setting("variable", largest.name),
    }),
  );
}

export function variablesOf(file: string, format: string, variables: readonly Variable[]): Container {
  return {
    contents: () => parsing(file, format, () => ({ variables: listed(variables) })),
    async open(options) {
      const variable = await parsing(file, format, () => choose(file, variables, options.variable));
      const name = `${file}#${variable.name}`;
      return tableOfArray(name, format, await parsing(file, format, () => variable.read(name)), options);
    },
  };
}

export function refuseKind(file: string, kind: Message): never {
  return fail(
    "BAD_FILE",
    message("io.array-kind", "{file} holds {kind}. Only arrays of real numbers or text can be read.", {
      file,
      kind,
    }),
  );
}

export const COMPLEX = message("io.kind-complex", "complex numbers");
export const RECORDS = message("io.kind-records", "structures, objects or nested arrays");
