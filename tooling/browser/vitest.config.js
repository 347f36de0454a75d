import shared from "@fisherkit/config/vitest";
import { mergeConfig } from "vitest/config";

// One browser at a time is all that a small machine can feed.
export default mergeConfig(shared, {
  test: { fileParallelism: false, testTimeout: 180_000, expect: { poll: { timeout: 20_000 } } },
});
