import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { followChanges } from "./engine/client.ts";
import { acceptDropsAndPastes } from "./files/draft.ts";
import { restore } from "./state/persist.ts";
import { undo } from "./state/store.ts";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/fields.css";
import "./styles/views.css";

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.closest("input[type=text], textarea, dialog");
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey || isTyping) return;
  event.preventDefault();
  undo();
});

acceptDropsAndPastes();
await restore();
followChanges();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
