import { cpSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultServerConditions, defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function finish() {
  cpSync(here("../web/dist"), here("dist/web"), { recursive: true });
  writeFileSync(here("dist/web/package.json"), '{ "type": "module" }\n');
  writeFileSync(here("dist/package.json"), '{ "type": "commonjs" }\n');
}

// One bundle with no dependencies starts fastest, and installs from a git URL as well as from npm.
export default defineConfig({
  ssr: { noExternal: true, resolve: { conditions: ["fisherkit-source", ...defaultServerConditions] } },
  build: {
    ssr: true,
    target: "node20.19",
    minify: true,
    license: { fileName: "THIRD-PARTY-NOTICES.md" },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: here("src/main.ts"), worker: here("src/threads/worker.ts") },
      // linkedom and pg do without their optional packages, and users who want DuckDB install it.
      external: ["canvas", "pg-native", "pg-cloudflare", "@duckdb/node-api"],
      // Node starts CommonJS about 30 ms sooner than it does modules.
      output: { format: "cjs", entryFileNames: "[name].js", chunkFileNames: "[name].js" },
    },
  },
  plugins: [{ name: "finish", writeBundle: finish }],
});
