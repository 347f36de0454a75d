import type { Message } from "@fisherkit/core";

export type EngineName = "postgres" | "trino" | "duckdb";

export interface Progress {
  readonly task: Message;
  /** How many of the task's queries are done, and how many it has. */
  readonly done: number;
  readonly total: number;
}

/** A table or view, and the means to query it. */
export interface TableSource {
  readonly dialect: EngineName;
  /** As in "orders" or "sales.orders". It is quoted before it is sent. */
  readonly table: string;
  /** Runs one reading query and gives all its rows, each as an array or as an object. */
  query(sql: string): Promise<readonly object[]>;
  /** What messages call the table. By default, `table`. */
  readonly name?: string;
  /** Called before each query. */
  onProgress?(progress: Progress): void;
}
