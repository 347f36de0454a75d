#!/usr/bin/env node
// Under `pnpm exec`, turbo finds the workspace's pnpm as ./node_modules/.bin/pnpm, and then starts that
// relative path from each package's folder. This puts one there.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
require(join(dirname(require.resolve("pnpm")), "bin/pnpm.cjs"));
