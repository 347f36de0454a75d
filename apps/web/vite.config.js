import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";

// The browser itself holds the page to its promise that data go nowhere. Hot reload needs more, so
// this is only in the built page.
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

export default defineConfig({
  // Relative addresses let it work from any folder of a static host.
  base: "./",
  resolve: { conditions: ["fisherkit-source", ...defaultClientConditions] },
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  build: { license: { fileName: "THIRD-PARTY-NOTICES.md" }, chunkSizeWarningLimit: 800 },
  plugins: [
    react(),
    {
      name: "content-security-policy",
      apply: "build",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      ],
    },
  ],
});
