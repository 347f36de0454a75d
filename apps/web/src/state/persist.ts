import { isLink, settingsFromLink } from "./link.ts";
import { drawingIn, settingsIn } from "./settings.ts";
import { replaceWork, useStore } from "./store.ts";

const KEY = "fisherkit";
const DELAY_MS = 250;

function stored(): { settings?: unknown; drawing?: unknown } {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function save(): void {
  const { settings, drawing, upload } = useStore.getState();
  try {
    // Priors and costs for an uploaded file name its classes, so those settings are not stored.
    localStorage.setItem(KEY, JSON.stringify({ settings: upload ? stored().settings : settings, drawing }));
  } catch {
    if (drawing)
      useStore.setState({
        notice: "This browser does not let the page keep your drawing. Copy a link to keep it.",
      });
  }
}

async function followLink(): Promise<void> {
  const { hash } = location;
  if (!isLink(hash)) return;
  // With the link still in the address, a reload would undo whatever is drawn next.
  history.replaceState(null, "", location.pathname + location.search);
  const settings = await settingsFromLink(hash);
  if (settings) replaceWork(settings);
  else useStore.setState({ notice: "That link is damaged or cut short, so it was not opened." });
}

/** Restores the last visit or the link, and from then on keeps every change. */
export async function restore(): Promise<void> {
  const last = stored();
  const settings = settingsIn(last.settings) ?? useStore.getState().settings;
  const drawing = drawingIn(last.drawing);
  const isShown = drawing && JSON.stringify(drawing) === JSON.stringify(settings.data);
  useStore.setState({ settings: isShown ? { ...settings, data: drawing } : settings, drawing });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save();
  };
  useStore.subscribe((state, before) => {
    if (state.settings !== before.settings) timer ??= setTimeout(flush, DELAY_MS);
  });
  addEventListener("pagehide", flush);
  addEventListener("hashchange", followLink);
  await followLink();
}
