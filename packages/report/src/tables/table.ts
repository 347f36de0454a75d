/** A table ready to show. The terminal, the report and the web app each draw it in their own way. */
export interface DisplayTable {
  readonly head: readonly string[];
  /** How many leading columns hold text. The rest hold numbers. */
  readonly textColumns: number;
  /** A heading over the last `columns` columns. */
  readonly group?: { readonly title: string; readonly columns: number };
  readonly rows: readonly DisplayRow[];
  readonly footnote?: string;
  /** Whether rows or columns were left out, which the footnote then says. */
  readonly isCut?: boolean;
}

export interface DisplayRow {
  readonly cells: readonly string[];
  readonly isBest?: boolean;
  /** For the row that is no method, but what methods must beat. */
  readonly isBaseline?: boolean;
  /** Stands in place of the cells that the row lacks. */
  readonly remark?: string;
}
