import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, type Plugin } from "@fisherkit/core";
import { addPlugin, builtIn } from "@fisherkit/methods";
import { protect } from "./files.ts";

async function importFromHere(name: string): Promise<{ default?: unknown }> {
  try {
    const stats = statSync(name, { throwIfNoEntry: false });
    if (stats?.isFile()) protect(stats);
    const url = stats?.isFile() ? pathToFileURL(name).href : await resolvePackage(name, stats?.isDirectory());
    return await import(/* @vite-ignore */ url);
  } catch (error) {
    return fail(
      "BAD_PLUGIN",
      `--plugin ${name} cannot be loaded: ${String((error as Error)?.message ?? error).split("\n")[0]}`,
    );
  }
}

/** From the user's folder, not from where fisherkit is installed. A folder is entered as its package.json says. */
async function resolvePackage(name: string, isFolder: boolean | undefined): Promise<string> {
  const { resolve } = await import("import-meta-resolve");
  const manifest = join(name, "package.json");
  if (!isFolder || !statSync(manifest, { throwIfNoEntry: false }))
    return resolve(name, pathToFileURL(join(process.cwd(), "/")).href);
  const own = JSON.parse(readFileSync(manifest, "utf8"));
  return resolve(own.exports ? own.name : `./${own.main ?? "index.js"}`, pathToFileURL(manifest).href);
}

/** The built-in methods, and the default export of each module: one plugin or a list of them. */
export async function loadPlugins(names: readonly string[] = []): Promise<readonly Plugin[]> {
  let plugins = builtIn;
  for (const name of new Set(names)) {
    const module = await importFromHere(name);
    for (const candidate of [module.default].flat())
      plugins = addPlugin(plugins, candidate, `The default export of ${name}`);
  }
  return plugins;
}
