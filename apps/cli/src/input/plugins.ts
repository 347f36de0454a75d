import type { Plugin } from "@fisherkit/core";
import { t } from "@fisherkit/core/messages";
import { addPlugin, builtIn } from "@fisherkit/methods";

/** The built-in methods, and the default export of each module: one plugin or a list of them. */
export async function loadPlugins(names: readonly string[] = []): Promise<readonly Plugin[]> {
  let plugins = builtIn;
  for (const name of new Set(names)) {
    const exported = await (await import("./import-plugin.ts")).importPlugin(name);
    for (const candidate of [exported].flat())
      plugins = addPlugin(
        plugins,
        candidate,
        t("cli.default-export", "The default export of {name}", { name }),
      );
  }
  return plugins;
}
