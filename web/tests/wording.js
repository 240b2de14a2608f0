// The code that words the engine's messages, with a stand-in for the page's controls.

import { join } from "node:path";
import { runnerImport } from "vite";
import { WEB } from "../scripts/toolchain.js";

export async function importWording(file) {
  const { module } = await runnerImport(join(WEB, "src", "language", "engine", file));
  return module;
}

export const { wordError, wordNote } = await importWording("index.ts");

/** Controls from the labels of each option. An option in `lists` offers only those values, in those words. */
export const controls = (labels, lists = {}) => ({
  labelsOf: (option) => [labels[option] ?? []].flat(),
  choiceOf: (option, value) => (lists[option] ? lists[option][value] : value),
});

/** A phrase, from text in which `{name}` or `{name VALUE}` names an option. */
export const phrase = (text) =>
  text.split(/[{}]/).map((part, at) => {
    const [, option, value = null] = part.match(/(\w*)(?: (.+))?/);
    return at % 2 === 0 ? part : { option, value };
  });
