// Compiling the bundle takes longer than comparing eight methods on iris, so the build saves V8's
// bytecode for the parts that every command needs. Any other version of Node ignores it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

/** Named in vite.config.js. They must not use import(), which such a script cannot. */
const CHUNKS = ["reading.js", "shell.js"];

const scripts = new Map<string, Script>();

export function loadPrecompiled(): void {
  const require = createRequire(import.meta.url);
  for (const chunk of CHUNKS) {
    const filename = fileURLToPath(new URL(/* @vite-ignore */ chunk, import.meta.url));
    const bytecode = `${filename}.bytecode`;
    const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
    const script = new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
    const module = new Module(filename);
    script.runInThisContext()(module.exports, require, module, filename);
    require.cache[filename] = Object.assign(module, { loaded: true });
    scripts.set(bytecode, script);
  }
}

/** Called by the build after a typical run, so that the functions which it used are included. */
export function savePrecompiled(): void {
  for (const [bytecode, script] of scripts) writeFileSync(bytecode, script.createCachedData());
}
