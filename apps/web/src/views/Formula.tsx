import { typeset } from "@fisherkit/report/typeset";
import { type ReactNode, useLayoutEffect, useRef } from "react";

/** `tex` comes from a plugin's code, never from data, and the typesetter escapes it. */
export default function Formula({ tex }: { tex: string }): ReactNode {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (holder.current) holder.current.innerHTML = typeset(tex);
  }, [tex]);
  return <span ref={holder} className="formula" />;
}
