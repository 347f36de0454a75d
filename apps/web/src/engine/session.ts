// What the study layer answers for one job. Each part is kept for as long as what it depends on stays.
import { isFisherkitError } from "@fisherkit/core";
import { message, type Text } from "@fisherkit/core/messages";
import {
  type ComparedMethods,
  compareMethods,
  type FittedEntry,
  fitMethods,
  type MethodsRequest,
  type StudyData,
} from "@fisherkit/study";
import type { Subject } from "@fisherkit/study/scenes";
import { methodsRequestOf, planOf } from "../state/choices.ts";
import { dataKey, dataOf } from "./data.ts";
import { latest } from "./latest.ts";
import { reportProgress } from "./progress.ts";
import type { Job } from "./types.ts";

/** A result, or why there is none. */
export type Outcome<T> =
  | { readonly value: T; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: Text };

export async function outcomeOf<T>(work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!isFisherkitError(error)) throw error;
    return { refusal: error.detail };
  }
}

export interface Session {
  /** Equal for two sessions with the same data and models. */
  readonly key: string;
  readonly data: StudyData;
  readonly subject: Subject;
  readonly request: MethodsRequest;
  /** The methods fitted to all the rows. They can be drawn also where the comparison is refused. */
  readonly entries: readonly FittedEntry[];
  readonly compared?: ComparedMethods;
  readonly refusal?: Text;
}

async function compared(
  { settings, upload }: Job,
  data: StudyData,
  request: MethodsRequest,
): Promise<Outcome<ComparedMethods>> {
  if (settings.specs.length === 0)
    return { refusal: message("web.no-methods", "Add a method to see how it does.") };
  if (upload?.options.testWhere?.value === "")
    return {
      refusal: message(
        "web.no-test-value",
        "Under Testing, choose the column and type the value that mark the test rows.",
      ),
    };
  const onProgress = (share: number): void => reportProgress(message("web.testing", "Testing"), share);
  return outcomeOf(() =>
    compareMethods(data, {
      ...request,
      plan: planOf(settings) ?? { kind: "test" },
      curves: true,
      answers: true,
      onProgress,
    }),
  );
}

const lastComparison = latest<Outcome<ComparedMethods>>(1);
const lastFit = latest<FittedEntry[]>(1);

export async function sessionOf(job: Job): Promise<Session> {
  const data = await dataOf(job);
  const request = methodsRequestOf(job.settings, data.classes);
  const key = dataKey(job) + JSON.stringify(request);
  const { value, refusal } = await lastComparison(key + JSON.stringify(planOf(job.settings)), () =>
    compared(job, data, request),
  );
  reportProgress(message("web.drawing", "Drawing"), 1);
  const entries = await lastFit(key, () => fitMethods(data, request));
  return { key, data, subject: await data.subject(), request, entries, compared: value, refusal };
}
