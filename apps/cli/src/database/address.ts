// What the URLs of PostgreSQL and Trino have in common.
import { readFileSync } from "node:fs";
import { isIPv4 } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { fail } from "@fisherkit/core";
import { message, show } from "@fisherkit/core/messages";

export interface Address {
  readonly url: URL;
  readonly host: string;
  readonly user: string;
  readonly password: string;
  /** The parts of the path. */
  readonly path: readonly string[];
}

/** The text is never quoted in the refusal, as the place of its password is not known. */
export function parseAddress(text: string): Address {
  try {
    const url = new URL(text);
    // An unescaped /, ? or # in a password would leave a part of it in the host or the path.
    if (`${url.pathname}${url.search.replace(/\b(user|password)=[^&]*/g, "")}`.includes("@") || url.hash)
      throw new URIError();
    const [host, user, password] = [url.hostname.replace(/^\[|\]$/g, ""), url.username, url.password].map(
      decodeURIComponent,
    );
    return {
      url,
      host,
      user,
      password,
      path: url.pathname.split("/").filter(Boolean).map(decodeURIComponent),
    };
  } catch {
    return fail(
      "BAD_OPTION",
      message(
        "cli.bad-database-url",
        "The database URL cannot be read. Write it as postgres://USER@HOST:PORT/DATABASE or trino://USER@HOST:PORT/CATALOG/SCHEMA, and put any password in the environment variable PGPASSWORD or TRINO_PASSWORD.",
      ),
    );
  }
}

/** Only where the server is: no user, password or parameter. */
export function nameOf({ url }: Address): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

/** A name that starts with "/" is the folder of a Unix socket. */
export function isThisComputer(host: string): boolean {
  return (
    ["localhost", "::1"].includes(host) || host.startsWith("/") || (isIPv4(host) && host.startsWith("127."))
  );
}

function fileOf(parameters: URLSearchParams, name: string): Buffer | undefined {
  const path = parameters.get(name);
  try {
    return path === null || path === "system" ? undefined : readFileSync(path);
  } catch {
    return fail(
      "BAD_FILE",
      message("cli.no-certificate", "Cannot read {path}, which {name} names.", { path: String(path), name }),
    );
  }
}

export const TLS_PARAMETERS = ["sslmode", "sslrootcert", "sslcert", "sslkey"];

/** TLS with a verified certificate, or none. No mode encrypts without verifying, or falls back to plain text. */
export function tlsOf(
  parameters: URLSearchParams,
  isDefault: boolean,
  defaultMode = "prefer",
): ConnectionOptions | undefined {
  const mode = parameters.get("sslmode") ?? defaultMode;
  const demanding = ["require", "verify-ca", "verify-full"];
  if (!["disable", "allow", "prefer", ...demanding].includes(mode)) {
    fail(
      "BAD_OPTION",
      message(
        "cli.bad-sslmode",
        "sslmode is {mode}, but it must be disable or verify-full. To trust a private certificate, add sslrootcert=FILE to the URL.",
        { mode: show(mode) },
      ),
    );
  }
  const [ca, cert, key] = ["sslrootcert", "sslcert", "sslkey"].map((name) => fileOf(parameters, name));
  const isWanted = mode !== "disable" && (isDefault || demanding.includes(mode) || ca || cert);
  return isWanted ? { rejectUnauthorized: true, ca, cert, key } : undefined;
}
