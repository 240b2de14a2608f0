// Choosing the language: the visitor's own choice, or else the browser's.

import { restore, store } from "../storage";
import { element, onClick } from "../ui/dom";
import { type Language, language, locale, setLanguage, translateTree } from ".";

/** Each language's name for itself. */
const NAMES: Record<Language, string> = { en: "English", zh: "中文" };

const isLanguage = (code: unknown): code is Language =>
  typeof code === "string" && Object.hasOwn(NAMES, code);

const other = (): Language => (language() === "en" ? "zh" : "en");

function use(chosen: Language): void {
  setLanguage(chosen);
  document.documentElement.lang = locale();
  Object.assign(element("language"), { textContent: NAMES[other()], lang: other() });
}

/** Translates the markup. It needs no engine, so that even the wait for that is in the visitor's language. */
export function chooseLanguage(): void {
  translateTree(document.documentElement);
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  use([restore("language", ({ code }) => code), ...wanted].find(isLanguage) ?? "en");
}

export function offerLanguages(changed: () => void): void {
  onClick("language", () => {
    use(other());
    store("language", { code: language() });
    changed();
  });
}
