import { readStored, writeStored } from "./storage.ts";

const KEY = "fisherkit.theme";
const { dataset } = document.documentElement;

/** Without a choice, the page follows the system. */
export function restoreTheme(): void {
  const { theme } = readStored("localStorage", KEY);
  if (theme === "light" || theme === "dark") dataset.theme = theme;
}

export function switchTheme(): void {
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  writeStored("localStorage", KEY, { theme: dataset.theme });
}
