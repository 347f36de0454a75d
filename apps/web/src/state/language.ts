import { setWording, t } from "@fisherkit/core/messages";
import { type Language, languageOf, loadTranslation, type Translation } from "@fisherkit/locales";
import { create } from "zustand";
import { readStored, writeStored } from "./storage.ts";

const KEY = "fisherkit.language";

export const useLanguage = create<{ readonly language: Language; readonly translation?: Translation }>(
  () => ({
    language: "en",
  }),
);

async function setLanguage(language: Language): Promise<void> {
  const translation = await loadTranslation(language);
  setWording(translation);
  document.documentElement.lang = translation.locale;
  document.title = t("web.page-title", "fisherkit: statistical pattern recognition");
  useLanguage.setState({ language, translation });
}

/** Without a choice, the page takes the first of the browser's languages that it has. */
export function restoreLanguage(): Promise<void> {
  const wanted = [String(readStored("localStorage", KEY).language), ...navigator.languages];
  // The page still opens if the catalogue does not arrive.
  return setLanguage(wanted.map(languageOf).find(Boolean) ?? "en").catch(() => setLanguage("en"));
}

export async function chooseLanguage(language: Language): Promise<void> {
  await setLanguage(language);
  writeStored("localStorage", KEY, { language });
}
