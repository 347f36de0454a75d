/** A table ready to show. The terminal, the report and the web app each draw it in their own way. */
export interface DisplayTable {
  readonly head: readonly string[];
  /** How many leading columns hold text. The rest hold numbers. */
  readonly textColumns: number;
  /** A heading over the last `columns` columns. */
  readonly group?: { readonly title: string; readonly columns: number };
  readonly rows: readonly DisplayRow[];
  /** Says what was cut from a large table. */
  readonly footnote?: string;
}

export interface DisplayRow {
  readonly cells: readonly string[];
  readonly isBest?: boolean;
  /** Stands in place of the cells that the row lacks. */
  readonly remark?: string;
}
