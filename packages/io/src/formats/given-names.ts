// Names that the user gives to the columns of a file without a header.
import { fail } from "@fisherkit/core";
import { message, setting } from "@fisherkit/core/messages";
import { tidyText } from "../cells.ts";
import type { FileOptions } from "../source.ts";
import type { Table } from "../table.ts";

/** They replace a header only if the user says that there is one. Names that do not fit are left to `checkNames`. */
export function withNames(table: Table, { names, header }: FileOptions): Table {
  const fits = names?.length === table.width && (!table.names || header);
  return names && fits ? { ...table, names: names.map(tidyText) } : table;
}

export function checkNames(
  { name: file, names: own, width }: Table,
  names: readonly string[] | undefined,
): void {
  if (!names || JSON.stringify(own) === JSON.stringify(names.map(tidyText))) return;
  fail(
    "BAD_COLUMN",
    names.length === width
      ? message(
          "io.names-and-header",
          "{file} has a header of its own. To replace it with {names}, also give {header}.",
          {
            file,
            names: setting("names"),
            header: setting("header", true),
          },
        )
      : message(
          "io.names-count",
          "{file} has {width, plural, one {# column} other {# columns}}, but {names} has {count, plural, one {# name} other {# names}}. Name every column, the label too.",
          { file, width, names: setting("names"), count: names.length },
        ),
  );
}
