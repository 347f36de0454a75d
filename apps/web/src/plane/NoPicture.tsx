import { firstFew, t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { openDialog } from "../files/draft.ts";
import { Alert } from "../parts/Facts.tsx";
import { useStore } from "../state/store.ts";
import { UndoButtons } from "./UndoButtons.tsx";

/** What stands between the settings and their picture. */
export function NoPicture(): ReactNode {
  const awaited = useStore((state) => state.awaited);
  const reason = useStore(({ status }) => (status.kind === "failed" ? status.reason : undefined));
  if (reason) {
    return (
      <div className="card">
        <Alert text={reason} />
        <UndoButtons />
      </div>
    );
  }
  if (!awaited) return null;
  const names = [...new Set(awaited.files.map(({ name }) => name))];
  return (
    <div className="card awaiting" role="status">
      <h2>
        {awaited.files.every(({ isPasted }) => isPasted)
          ? t("web.paste-again", "Paste your table again")
          : t("web.open-again", "Open {files} again", { files: firstFew(names, 6) })}
      </h2>
      <p>
        {t(
          "web.why-open-again",
          "The page does not store your data, so a reload closes them. Your methods, settings and choices of columns are kept.",
        )}
      </p>
      <button type="button" className="primary" onClick={() => openDialog()}>
        {t("web.open-data-again", "Open the data again")}
      </button>
    </div>
  );
}
