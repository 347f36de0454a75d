// pnpm start [ARGUMENTS]: builds the command line if it has changed, and runs it where the user stands.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD_COMMAND_LINE, pnpm, root } from "./workspace.js";

const main = join(root, "apps/cli/dist/main.js");
if (!existsSync(main)) console.error("Building fisherkit…");
pnpm(BUILD_COMMAND_LINE);

const words = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
process.chdir(process.env.INIT_CWD ?? process.cwd());
process.argv = [process.argv[0], main, ...(words.length > 0 ? words : ["compare", "example:iris"])];
await import(pathToFileURL(main).href);
