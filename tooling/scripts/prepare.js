// `npm install git+…` clones the repository and runs this, but npm cannot install a pnpm workspace itself.
import { BUILD_COMMAND_LINE, pnpm } from "./workspace.js";

if (process.env.npm_config_user_agent?.startsWith("npm/") && !/pnpm/.test(process.env.npm_execpath ?? "")) {
  pnpm(
    [
      "install",
      "--frozen-lockfile",
      "--ignore-scripts",
      "--prod=false",
      "--config.confirm-modules-purge=false",
    ],
    { npm_config_global: "false" },
  );
  pnpm(BUILD_COMMAND_LINE, { npm_config_global: "false" });
}
