// The engine's messages in the page's words and language. Nothing in this folder looks at the document.

import type { ErrorDetails, Mention, Phrase } from "slipmaze/internal";
import type { Language } from "..";
import { usableClauses } from "./advice";
import { type Controls, asControls } from "./controls";
import { END, MarkedText, OPTION } from "./marked";
import { toChinese } from "./translate";

export type { Controls };

/** No message of the engine has more. Any further ones stay in English, so that the work is bounded. */
const MOST_CLAUSES = 30;

/** Options that are to be given together stand side by side, as on a command line. */
const SIDE_BY_SIDE = new RegExp(`${OPTION}\\w+${END}(?: ${OPTION}\\w+${END})+`, "g");

const withOptionsListed = (clause: string) =>
  clause.replaceAll(SIDE_BY_SIDE, (options) => options.replaceAll(" ", ", ").replace(/, (?=\S+$)/, " and "));

/** A clause that the catalogue lacks stays in English. */
function inChinese(clauses: string[]): string {
  const chinese = clauses.slice(0, MOST_CLAUSES).map(toChinese);
  const gapBefore = (at: number) => (at === 0 ? "" : (chinese[at - 1] ?? chinese[at]) ? "；" : "; ");
  return clauses.map((clause, at) => gapBefore(at) + (chinese[at] ?? clause)).join("");
}

/** For an option that has no control, in a statement that cannot do without it. */
function nameInWords(option: string, language: Language): string {
  const name = option.replaceAll(/[A-Z]/g, " $&").toLowerCase();
  return (language === "zh" && toChinese(name)) || name;
}

/** A warning, a note or a reason. */
export function wordNote(phrase: Phrase, controls: Controls, language: Language): string {
  const message = new MarkedText(phrase);
  const control = (mention: Mention) => asControls(mention, controls, language);
  const canFollow = (part: string) => message.mentionsIn(part).every(control);
  const clauses = usableClauses(message.text, canFollow).map(withOptionsListed);
  const text = language === "zh" ? inChinese(clauses) : clauses.join("; ");
  return message.spell(text, (mention) => control(mention) ?? nameInWords(mention.option, language));
}

export function wordError(details: ErrorDetails, controls: Controls, language: Language): string {
  const { option, statement, help, place } = details;
  const field = option && asControls({ option, value: null }, controls, language);
  const line = place && wordNote([`line ${place.line}, column ${place.column}`], controls, language);
  const text = wordNote(help ? [...statement, "; ", ...help] : statement, controls, language);
  return [field, line, text].filter(Boolean).join(language === "zh" ? "：" : ": ");
}
