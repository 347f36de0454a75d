import { defaultServerConditions } from "vite";
import { defineConfig } from "vitest/config";

// Tests import the other packages' sources, so they need no build first.
const conditions = ["fisherkit-source", ...defaultServerConditions.filter((name) => name !== "module")];

export default defineConfig({
  ssr: { resolve: { conditions } },
  // Commands that tests start speak English, whatever the machine's language.
  test: { env: { LC_ALL: "C.UTF-8" }, include: ["test/**/*.test.{ts,tsx}"], testTimeout: 180_000 },
});
