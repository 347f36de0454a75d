import { type Dataset, type Moments, selectRows } from "@fisherkit/core";
import { joinRows, sum } from "@fisherkit/core/toolkit";
import { sumMoments, type Workers } from "@fisherkit/threads";
import { type Subject, sampleNumbers, sampleSize, widestSpread } from "../scenes/subject.ts";
import { batchesOf, type Rows, visiting } from "./rows.ts";

/** For rows that are not held, one more pass gathers the moments and a sample. */
export async function subjectOfStream(rows: Rows, workers?: Workers): Promise<Subject> {
  const count = sum(rows.moments.counts);
  const rowNumbers = sampleNumbers(count, sampleSize(rows.moments.features.length));
  const parts: Dataset[] = [];
  let first = 0;
  let taken = 0;
  const sampling = visiting(batchesOf(rows), (batch) => {
    const chosen: number[] = [];
    while (rowNumbers[taken] < first + batch.rows) chosen.push(rowNumbers[taken++] - first);
    parts.push(selectRows(batch, chosen));
    first += batch.rows;
  });
  const moments = await sumMoments(sampling, widestSpread(rows.moments, count), workers);
  return { moments, rows: joinRows(parts), rowNumbers };
}

/** For data of which only the moments are known. */
export function subjectOfMoments(moments: Moments): Subject {
  const { features, classes, schema } = moments;
  const empty = { values: new Float64Array(), labels: new Int32Array(), rows: 0, columns: features.length };
  return { moments, rows: { kind: "dataset", features, classes, schema, ...empty } };
}
