import { say, t } from "@fisherkit/core/messages";
import type { ReactNode } from "react";
import { cancel, refresh } from "./engine/client.ts";
import { notify, useStore } from "./state/store.ts";

/** Progress and notices. */
export function StatusBar(): ReactNode {
  const status = useStore((state) => state.status);
  const notice = useStore((state) => state.notice);
  return (
    <div className="status" data-status={status.kind}>
      {status.kind === "working" && (
        <p className="working">
          <span>{status.label ? say(status.label) : t("web.busy", "Working")}</span>
          <progress aria-label={t("web.progress", "Progress")} value={status.share} />
          <button type="button" onClick={cancel}>
            {t("web.cancel", "Cancel")}
          </button>
        </p>
      )}
      {status.kind === "cancelled" && (
        <p role="status">
          <span>{t("web.cancelled", "Cancelled. What you see is from before the last change.")}</span>
          <button type="button" onClick={refresh}>
            {t("web.run-again", "Run again")}
          </button>
        </p>
      )}
      {notice && (
        <p role="alert">
          <span>{say(notice)}</span>
          <button type="button" onClick={() => notify(undefined)}>
            {t("web.close", "Close")}
          </button>
        </p>
      )}
    </div>
  );
}
