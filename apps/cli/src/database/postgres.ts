import { Client, type ClientConfig } from "pg";
import { isThisComputer, nameOf, parseAddress, TLS_PARAMETERS, tlsOf } from "./address.ts";
import { type Connection, requireTable } from "./connection.ts";

const CONNECT_MS = 30_000;

/**
 * Every query sees the same rows and none can write. Doubles arrive with all their digits, and the JIT is off
 * because it takes minutes to compile a query of a thousand sums.
 */
const BEGIN =
  "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL extra_float_digits = 3; SET LOCAL jit = off";

async function connected(config: ClientConfig): Promise<Client> {
  const client = new Client(config);
  // A lost connection also fails the query, which is where it is reported.
  client.on("error", () => {});
  await client.connect().catch(async (error) => {
    await client.end();
    throw error;
  });
  return client;
}

export function connectPostgres(text: string, table: string | undefined): Connection {
  const address = parseAddress(text);
  const { url } = address;
  const host = url.searchParams.get("host") || address.host || process.env.PGHOST || "localhost";
  const tls = tlsOf(
    url.searchParams,
    !isThisComputer(host),
    url.searchParams.has("ssl") ? "require" : process.env.PGSSLMODE,
  );
  // pg would let these override `ssl`.
  for (const name of [...TLS_PARAMETERS, "ssl"]) url.searchParams.delete(name);
  const config: ClientConfig = {
    connectionString: url.href,
    ssl: tls ? { ...tls, host } : false,
    connectionTimeoutMillis: CONNECT_MS,
    fallback_application_name: "fisherkit",
  };
  let client: Client | undefined;
  let processId: number | undefined;
  return {
    dialect: "postgres",
    place: nameOf(address),
    table: requireTable(table),
    password: url.searchParams.get("password") || address.password || process.env.PGPASSWORD,
    async query(sql) {
      if (!client) {
        client = await connected(config);
        await client.query(BEGIN);
        processId = (await client.query("SELECT pg_backend_pid() AS id")).rows[0].id;
      }
      return (await client.query({ text: sql, rowMode: "array" })).rows;
    },
    async cancel() {
      if (processId === undefined) return;
      const other = await connected(config);
      await other.query("SELECT pg_cancel_backend($1)", [processId]);
      await other.end();
    },
    close: async () => client?.end(),
  };
}
