// A message as one string, in which each option and each quotation is a short mark. Whatever a user wrote is then out
// of reach of the code that splits, rewords and translates the message.

import type { Mention, Phrase } from "slipmaze/internal";

// Unicode keeps these three characters out of all texts.
export const OPTION = "\uFDD0";
export const QUOTE = "\uFDD1";
export const END = "\uFDD2";

const OPTIONS = new RegExp(`${OPTION}([a-zA-Z]+)(\\d*)${END}`, "g");
const QUOTES = new RegExp(`${QUOTE}(\\d+)${END}`, "g");

/** Text in backticks, which may itself be a backtick. A stray character of a mark is hidden in the same way. */
const QUOTED = new RegExp(`\`\`\`|\`[^\`]{0,400}\`|[${OPTION}-${END}]`, "g");

/** The mark of an option that has no value. */
export const markOf = (option: string): string => OPTION + option + END;

export class MarkedText {
  readonly text: string;
  /** The values and the quotations, by the numbers in their marks. */
  readonly #hidden: string[] = [];

  constructor(phrase: Phrase) {
    const hide = (text: string) => this.#hidden.push(text) - 1;
    const marked = (part: string | Mention) =>
      typeof part === "string"
        ? part.replaceAll(QUOTED, (quoted) => QUOTE + hide(quoted) + END)
        : markOf(part.option + (part.value === null ? "" : hide(part.value)));
    this.text = phrase.map(marked).join("");
  }

  /** The options that a part of the text names. */
  mentionsIn(part: string): Mention[] {
    return [...part.matchAll(OPTIONS)].map(([, option = "", at = ""]) => this.#mention(option, at));
  }

  /** A text that was made from this one, with its quotations put back and its options spelled. */
  spell(text: string, spelling: (mention: Mention) => string): string {
    return text
      .replaceAll(OPTIONS, (_, option: string, at: string) => spelling(this.#mention(option, at)))
      .replaceAll(QUOTES, (mark, at: string) => this.#hidden[Number(at)] ?? mark);
  }

  #mention(option: string, at: string): Mention {
    return { option, value: at === "" ? null : (this.#hidden[Number(at)] ?? null) };
  }
}
