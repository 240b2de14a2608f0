// Patterns for the engine's English, such as `a route of {n} moves`.
//
// | Slot       | Takes                                                               |
// |------------|---------------------------------------------------------------------|
// | `{n}`      | a number, a position, a range, a size or a length                   |
// | `{q}`      | a quotation                                                         |
// | `{o}`      | any option                                                          |
// | `{budget}` | the option of that name                                             |
// | `{w}`      | a word, such as a symbol of a grid, or several with "and" or "or"   |
// | `{l}`      | a list of words with commas                                         |
// | `{t}`      | any text, such as what another library says of a damaged file       |
// | `{p}`      | a piece of the engine's English, which needs a pattern of its own   |
//
// A `|` matches nothing. It shows where two strings of the engine's source meet, for the test that looks for them.
// The text that replaces a match has `{1}` for what the first slot took, `{2}` for the second, and so on.

import { END, OPTION, QUOTE } from "./marked";

export interface Pattern {
  /** The fixed words before the first slot. */
  beginning: string;
  /** Each slot, with the fixed words after it. */
  slots: { name: string; after: string }[];
}

/** What a slot makes of a text; `undefined` if it does not take it. */
export type Filler = (slot: string, text: string) => string | undefined;

export function parsePattern(english: string): Pattern {
  const [beginning = "", ...rest] = english.replaceAll("|", "").split("{");
  const slots = rest.map((part) => part.split("}")).map(([name = "", after = ""]) => ({ name, after }));
  return { beginning, slots };
}

const FORMS: Record<string, RegExp> = {
  n: /^-?\d+(?:(?:[.,x×^e]|\.\.|,-)\d+)*(?: ?(?:mm|cm|in|pt))?$/,
  q: new RegExp(`^${QUOTE}\\d+${END}$`),
  o: new RegExp(`^${OPTION}\\w+${END}$`),
  w: /^(?:\S*[^\s,]|,)(?: (?:and|or) (?:\S*[^\s,]|,))*$/,
  l: /^[^\s,]+(?:(?:, | or )[^\s,]+)*$/,
  t: /./,
  p: /./,
};

/** Whether a text has the form that a slot asks for. */
export function fits(slot: string, text: string): boolean {
  return FORMS[slot]?.test(text) ?? text.replace(/\d+/, "") === OPTION + slot + END;
}

/** What `fill` makes of the text in each slot; `undefined` unless the pattern covers all of the text. */
export function match({ beginning, slots }: Pattern, text: string, fill: Filler): string[] | undefined {
  function matchFrom(slotIndex: number, from: number): string[] | undefined {
    const slot = slots[slotIndex];
    if (!slot) return from === text.length ? [] : undefined;
    const isLast = slotIndex === slots.length - 1;
    const nextEnd = (after: number) => text.indexOf(slot.after, after + 1);
    let end = isLast ? text.length - slot.after.length : nextEnd(from);
    for (; end > from && end <= text.length; end = isLast || end === text.length ? -1 : nextEnd(end)) {
      const filled = fill(slot.name, text.slice(from, end));
      const rest = filled === undefined ? undefined : matchFrom(slotIndex + 1, end + slot.after.length);
      if (filled !== undefined && rest) return [filled, ...rest];
    }
    return undefined;
  }
  const mayMatch =
    text.startsWith(beginning) &&
    text.endsWith(slots.at(-1)?.after ?? "") &&
    slots.every(({ after }) => text.includes(after));
  return mayMatch ? matchFrom(0, beginning.length) : undefined;
}
