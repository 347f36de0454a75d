import { readdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

async function compile(name) {
  const source = await readFile(new URL(`../assembly/${name}.ts`, import.meta.url), "utf8");
  // A call inside a loop would push the sums out of their registers. TypeScript's tools refuse the decorator.
  const inlined = source.replaceAll(/^function /gm, "@inline function ");
  const { binary, error, stderr } = await asc.compileString(inlined, {
    enable: ["simd"],
    runtime: "stub",
    importMemory: true,
    noExportMemory: true,
    noAssert: true,
    optimizeLevel: 3,
    shrinkLevel: 1,
  });
  if (error) throw new Error(`assembly/${name}.ts does not compile:\n${stderr}`);
  // Hex is longer than base64, but gzips smaller because it keeps repeated bytes alike.
  return Buffer.from(binary).toString("hex");
}

export const binariesFile = new URL("../src/kernels/binaries.ts", import.meta.url);

/** Each file is a module of its own, so that a bundle carries only the kernels that it runs. */
export async function binariesSource() {
  const files = await readdir(new URL("../assembly", import.meta.url));
  const names = files.filter((file) => file.endsWith(".ts")).map((file) => file.slice(0, -3));
  let source = "// Compiled from assembly/ by `pnpm kernels`. A test fails when it is out of date.\n";
  for (const name of names.sort()) {
    source += `\nexport const ${name}Binary: string =\n  "${await compile(name)}";\n`;
  }
  return source;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await writeFile(binariesFile, await binariesSource());
