import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultServerConditions, defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// One bundle with no dependencies starts fastest, and installs from a git URL as well as from npm.
export default defineConfig({
  ssr: { noExternal: true, resolve: { conditions: ["fisherkit-source", ...defaultServerConditions] } },
  build: {
    ssr: true,
    target: "node20.19",
    minify: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: here("src/main.ts"), worker: here("src/input/worker.ts") },
      // linkedom does without this optional package.
      external: ["canvas"],
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
  plugins: [
    {
      name: "web-app",
      closeBundle: () => cpSync(here("../web/dist"), here("dist/web"), { recursive: true }),
    },
  ],
});
