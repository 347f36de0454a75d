import { type ReactNode, useState } from "react";
import { cancel, refresh } from "./engine/client.ts";
import { linkTo } from "./state/link.ts";
import { forOtherData } from "./state/other-data.ts";
import { PRESETS, settingsOf } from "./state/presets.ts";
import { replaceWork, useStore } from "./state/store.ts";

function ShareButton(): ReactNode {
  const [shared, setShared] = useState<{ link: string; isCopied: boolean; hasUpload: boolean }>();
  async function share(): Promise<void> {
    const { settings, upload } = useStore.getState();
    const link = await linkTo(upload ? forOtherData(settings) : settings);
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setShared({ link, isCopied, hasUpload: upload !== undefined });
  }
  return (
    <div className="share">
      <button type="button" onClick={share}>
        Copy link
      </button>
      {shared && (
        <div className="tip" role="status">
          <div className="row">
            <b>{shared.isCopied ? "Link copied" : "Copy this link"}</b>
            <button type="button" className="quiet" aria-label="Close" onClick={() => setShared(undefined)}>
              ✕
            </button>
          </div>
          <input
            type="text"
            readOnly
            aria-label="Link"
            value={shared.link}
            onFocus={({ target }) => target.select()}
          />
          <p>
            {shared.hasUpload
              ? "It holds the methods and settings, but nothing from your files."
              : "It holds the settings and any drawn points."}
          </p>
        </div>
      )}
    </div>
  );
}

function switchTheme(): void {
  const root = document.documentElement;
  const isDark = root.style.colorScheme
    ? root.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.style.colorScheme = isDark ? "light" : "dark";
}

export function Header(): ReactNode {
  const preset = useStore((state) => state.settings.preset);
  return (
    <header className="top">
      <h1>
        <img src="icon.svg" alt="" /> fisherkit
      </h1>
      <nav aria-label="Presets">
        {PRESETS.map((entry) => (
          <button
            type="button"
            key={entry.id}
            aria-pressed={entry.id === preset}
            onClick={() => replaceWork(settingsOf(entry))}
          >
            {entry.name}
          </button>
        ))}
      </nav>
      <div className="actions">
        <ShareButton />
        <button type="button" aria-label="Switch between light and dark" onClick={switchTheme}>
          ◐
        </button>
      </div>
    </header>
  );
}

/** Progress, and whatever stands between the settings and the picture. */
export function StatusBar(): ReactNode {
  const status = useStore((state) => state.status);
  const notice = useStore((state) => state.notice);
  return (
    <div className="status" data-status={status.kind}>
      {status.kind === "working" && (
        <p className="working">
          <span>{status.label ?? "Working"}</span>
          <progress aria-label="Progress" value={status.share} />
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </p>
      )}
      {status.kind === "cancelled" && (
        <p role="status">
          <span>Cancelled. What you see is from before the last change.</span>
          <button type="button" onClick={refresh}>
            Run again
          </button>
        </p>
      )}
      {status.kind === "failed" && (
        <p className="alert" role="alert">
          {status.message}
        </p>
      )}
      {notice && (
        <p role="alert">
          <span>{notice}</span>
          <button type="button" onClick={() => useStore.setState({ notice: undefined })}>
            Close
          </button>
        </p>
      )}
    </div>
  );
}
