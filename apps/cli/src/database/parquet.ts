// Finds the Parquet files that a duckdb: URL and a table's name stand for.
import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { fail } from "@fisherkit/core";
import { message, setting, show } from "@fisherkit/core/messages";

const PARQUET = /\.(parquet|parq|pq)$/i;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Writers keep their logs and unfinished files under names that start with "_" or ".". */
function filesBelow(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const isData = (path: string): boolean =>
    PARQUET.test(path) && !path.split(sep).some((part) => /^[._][^=]*$/.test(part));
  return paths
    .filter(isData)
    .sort()
    .map((path) => join(folder, path))
    .filter((path) => !isFolder(path));
}

function filesAt(path: string): string[] {
  if (isFolder(path)) return filesBelow(path);
  return PARQUET.test(path) && statSync(path, { throwIfNoEntry: false }) ? [path] : [];
}

export function holdsParquet(path: string): boolean {
  return isFolder(path) || PARQUET.test(path);
}

/** All of `path` is one table, unless `table` names a folder or a file inside it. */
export function parquetFiles(path: string, table: string | undefined): string[] {
  const inside =
    table === undefined || !isFolder(path)
      ? []
      : [table, `${table}.parquet`].map((name) => resolve(path, name));
  const isWhole = table === undefined || table === basename(resolve(path)).replace(PARQUET, "");
  const files = [...inside, ...(isWhole ? [path] : [])].map(filesAt).find((found) => found.length > 0);
  if (files) return files;
  return fail(
    "BAD_FILE",
    isWhole
      ? message("cli.no-parquet", "{path} holds no Parquet file.", { path })
      : message(
          "cli.no-parquet-table",
          "{path} holds no Parquet file or folder called {name}. To read all of it, leave out {table}.",
          { path, name: show(table), table: setting("table") },
        ),
  );
}
