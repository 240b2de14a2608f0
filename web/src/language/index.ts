// The page's words in the visitor's language. The English text is the key of its translation, and each part of the
// page keeps its translations beside it, in `zh.ts`.

import { ZH } from "./zh";

export type Language = "en" | "zh";

/** An English text that has a translation. The compiler refuses any other. */
export type Text = keyof typeof ZH;

const CHINESE = new Map<string, string>(Object.entries(ZH));

let current: Language = "en";

export const language = (): Language => current;

export const locale = (): string => ({ en: "en-GB", zh: "zh-Hans" })[current];

/** A text that is only known as the page runs, such as the name of a tile. It stays as it is if it has no translation. */
export const translated = (english: string): string => (current === "zh" && CHINESE.get(english)) || english;

/** The text in the page's language, with each `{name}` replaced by that value. */
export function t(text: Text, values: Record<string, string | number> = {}): string {
  return translated(text).replaceAll(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

const SPOKEN_ATTRIBUTES = ["aria-label", "placeholder", "title", "alt"];

/** The text nodes and the attributes of the markup, each with its English. */
const fixedTexts = new Map<Node, string>();

function showText(node: Node, english: string): void {
  const words = english.trim().replaceAll(/\s+/g, " ");
  node.nodeValue = translated(words) === words ? english : translated(words);
}

/** Translates the English of some markup, now and at each change of language. It must not hold a user's text yet. */
export function translateTree(root: Element): void {
  for (const each of [root, ...root.querySelectorAll("*")]) {
    if (each.closest("[translate=no], script, style, pre, textarea")) continue;
    const texts = [...each.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    const attributes = SPOKEN_ATTRIBUTES.flatMap((name) => each.getAttributeNode(name) ?? []);
    for (const node of [...texts, ...attributes]) {
      const english = fixedTexts.get(node) ?? node.nodeValue ?? "";
      if (english.trim() === "") continue;
      fixedTexts.set(node, english);
      showText(node, english);
    }
  }
}

/** What the code has written stays as it is, until its view is shown again. */
export function setLanguage(chosen: Language): void {
  current = chosen;
  for (const [node, english] of fixedTexts) showText(node, english);
}
