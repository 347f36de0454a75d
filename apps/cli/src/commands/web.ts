import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { fail } from "@fisherkit/core";
import { message, setting, t } from "@fisherkit/core/messages";
import sirv from "sirv";
import { print } from "../output/terminal.ts";

const HOST = "127.0.0.1";
const USUAL_PORT = 4173;

function refusePort(port: number, { code }: NodeJS.ErrnoException): never {
  const values = { port, flag: setting("port") };
  return fail(
    "BAD_OPTION",
    code === "EADDRINUSE"
      ? message("cli.port-in-use", "Port {port} is in use. Choose another with {flag}.", values)
      : message("cli.port-not-allowed", "Port {port} is not allowed. Choose another with {flag}.", values),
  );
}

export async function webCommand({ port }: { readonly port?: number }): Promise<void> {
  // sirv lists the folder once and serves only those files, so no request can name another.
  const files = sirv(fileURLToPath(new URL(/* @vite-ignore */ "./web", import.meta.url)), {
    etag: true,
    setHeaders: (response) => response.setHeader("X-Content-Type-Options", "nosniff"),
  });
  const server = createServer(files);
  const listen = (on: number): Promise<unknown> => once(server.listen(on, HOST), "listening");
  await listen(port ?? USUAL_PORT).catch((error) =>
    port === undefined ? listen(0) : refusePort(port, error),
  );
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await print([
    t("cli.serving", "fisherkit is at {address}", { address }),
    t("cli.serving-note", "Your data stay in the browser. Press Ctrl+C to stop."),
  ]);
}
