import shared from "@fisherkit/config/vitest";
import { mergeConfig } from "vitest/config";

// Each test installs packages, and some build the whole workspace.
export default mergeConfig(shared, {
  test: { fileParallelism: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
