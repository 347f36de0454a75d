import type { Text } from "@fisherkit/core/messages";
import type { Remote } from "comlink";
import { useEffect, useEffectEvent, useState } from "react";
import { ask } from "./client.ts";
import { reasonOf } from "./failures.ts";
import type { Engine } from "./worker.ts";

interface Answered<T> {
  /** The newest answer that has come, which may be to an earlier question. */
  readonly answer?: T;
  readonly refusal?: Text;
  readonly isWaiting: boolean;
}

/** Asks the worker again whenever `question` is another object. Without a question there is no answer. */
export function useAnswer<Question, T>(
  question: Question | undefined,
  call: (engine: Remote<Engine>, question: Question) => Promise<T>,
): Answered<T> {
  const [found, setFound] = useState<{ question: Question; answer?: T; refusal?: Text }>();
  const send = useEffectEvent((asked: Question) => ask((engine) => call(engine, asked)));
  useEffect(() => {
    if (question === undefined) return setFound(undefined);
    let isCurrent = true;
    send(question).then(
      (answer) => isCurrent && setFound({ question, answer }),
      (error) => isCurrent && setFound({ question, refusal: reasonOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [question]);
  return question === undefined
    ? { isWaiting: false }
    : { ...found, isWaiting: found?.question !== question };
}
