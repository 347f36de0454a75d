import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "@fisherkit/core";
import { print } from "../output/terminal.ts";

const HOST = "127.0.0.1";
const USUAL_PORT = 4173;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".md": "text/plain; charset=utf-8",
};

/** Only these files exist for the server, so no request can name another. */
function builtFiles(): Map<string, { type: string; body: Buffer }> {
  const root = fileURLToPath(new URL(/* @vite-ignore */ "./web", import.meta.url));
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
    (name) => TYPES[extname(name)],
  );
  return new Map(
    names.map((name) => [
      `/${name.replaceAll("\\", "/")}`,
      { type: TYPES[extname(name)], body: readFileSync(join(root, name)) },
    ]),
  );
}

export async function webCommand({ port }: { readonly port?: number }): Promise<void> {
  const files = builtFiles();
  const server = createServer(({ url = "/", method }, response) => {
    const path = url.split("?")[0];
    const file =
      method === "GET" || method === "HEAD" ? files.get(path === "/" ? "/index.html" : path) : undefined;
    response.writeHead(file ? 200 : 404, {
      "Content-Type": file?.type ?? "text/plain",
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
    });
    response.end(file?.body ?? "Not found");
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, HOST), "listening");
  await listen(port ?? USUAL_PORT).catch(({ code }: NodeJS.ErrnoException) =>
    port === undefined
      ? listen(0)
      : fail(
          "BAD_OPTION",
          `Port ${port} is ${code === "EADDRINUSE" ? "in use" : "not allowed"}. Choose another with --port.`,
        ),
  );
  print([
    `fisherkit is at http://${HOST}:${(server.address() as AddressInfo).port}/`,
    "Your data stay in the browser. Press Ctrl+C to stop.",
  ]);
}
