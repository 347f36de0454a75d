import { type Text, t } from "@fisherkit/core/messages";
import { type ReactNode, useState } from "react";
import { reasonOf } from "../engine/failures.ts";
import { Alert } from "./Facts.tsx";

const LINGER_MS = 60_000;

export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/** Makes a file when it is clicked, and says why if it cannot. */
export function DownloadButton({
  label,
  isDisabled,
  make,
}: {
  label: string;
  isDisabled?: boolean;
  make(): Promise<File>;
}): ReactNode {
  const [state, setState] = useState<{ isBusy?: boolean; reason?: Text }>({});
  async function download(): Promise<void> {
    setState({ isBusy: true });
    try {
      const file = await make();
      saveFile(file.name, file);
      setState({});
    } catch (error) {
      setState({ reason: reasonOf(error) });
    }
  }
  return (
    <>
      <button
        type="button"
        disabled={isDisabled}
        aria-busy={state.isBusy}
        onClick={state.isBusy ? undefined : download}
      >
        {label}
      </button>
      {state.isBusy && (
        <span className="unseen" role="status">
          {t("web.preparing", "Preparing the file…")}
        </span>
      )}
      <Alert text={state.reason} />
    </>
  );
}
