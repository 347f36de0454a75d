import { fail } from "@fisherkit/core";
import { message, show } from "@fisherkit/core/messages";
import { BasicAuth, type QueryResult, Trino } from "trino-client";
import { isThisComputer, nameOf, parseAddress, TLS_PARAMETERS, tlsOf } from "./address.ts";
import { type Connection, requireTable } from "./connection.ts";

type Pages = Awaited<ReturnType<Trino["query"]>>;

/** The client gives out no page until one has rows, but cancelling needs the query's id before that. */
function latestPage(pages: Pages): QueryResult {
  return (pages as unknown as { iter: { queryResult: QueryResult } }).iter.queryResult;
}

async function rowsOf(pages: Pages): Promise<object[]> {
  const { data: first = [] } = latestPage(pages);
  const parts = [first];
  for await (const { data = [] } of pages) parts.push(data);
  // A failure is no exception: it comes in the last page, perhaps after pages of rows.
  const { error } = latestPage(pages);
  if (error) throw Object.assign(new Error(error.message), { code: error.errorName });
  return parts.flat();
}

export function connectTrino(text: string, table: string | undefined): Connection {
  const address = parseAddress(text);
  const { url, host, path } = address;
  const unknown = [...url.searchParams.keys()].find((name) => !TLS_PARAMETERS.includes(name));
  if (unknown !== undefined) {
    fail(
      "BAD_OPTION",
      message("cli.trino-parameter", "A Trino URL takes only the parameters {known}, not {name}.", {
        known: TLS_PARAMETERS,
        name: show(unknown),
      }),
    );
  }
  const user = address.user || process.env.TRINO_USER || "fisherkit";
  const password = address.password || process.env.TRINO_PASSWORD;
  const ssl = tlsOf(url.searchParams, Boolean(password) || !isThisComputer(host));
  if (password && !ssl) {
    fail(
      "BAD_OPTION",
      message(
        "cli.password-needs-tls",
        "Trino takes a password only over TLS. Remove the password, or sslmode=disable.",
      ),
    );
  }
  // The client would pass a request to a proxy in plain text, password and all.
  process.env.no_proxy = process.env.npm_config_no_proxy = "*";
  const trino = Trino.create({
    server: ssl ? `https://${url.host}` : `http://${url.hostname}:${url.port || 8080}`,
    catalog: path[0],
    schema: path[1],
    source: "fisherkit",
    extraHeaders: { "X-Trino-User": user },
    auth: password ? new BasicAuth(user, password) : undefined,
    ssl: ssl as Parameters<typeof Trino.create>[0]["ssl"],
  });
  let starting: Promise<Pages> | undefined;
  let running: Pages | undefined;
  return {
    dialect: "trino",
    place: nameOf(address),
    table: requireTable(table),
    password,
    async query(sql) {
      running = undefined;
      starting = trino.query(sql);
      running = await starting;
      return rowsOf(running);
    },
    share: () => ((running && latestPage(running).stats?.progressPercentage) || 0) / 100,
    async cancel() {
      if (starting) await trino.cancel(latestPage(await starting).id);
    },
    async close() {},
  };
}
