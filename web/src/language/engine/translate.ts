// Putting one clause of the engine's English into Chinese.

import { END, QUOTE } from "./marked";
import { type Pattern, fits, match, parsePattern } from "./pattern";
import { CATALOGUE } from "./zh";

/** No clause of the engine is longer. */
const LONGEST_CLAUSE = 500;

/** The most texts that are tried in slots for one clause. The engine's own clauses need a few hundred at most. */
const MOST_TRIES = 3000;

const fixedLength = ({ beginning, slots }: Pattern) =>
  slots.reduce((sum, { after }) => sum + after.length, beginning.length);

/** A pattern with more fixed words comes first, so that a special case wins. Its beginning decides a tie. */
function byRank(one: Pattern, other: Pattern): number {
  return fixedLength(other) - fixedLength(one) || other.beginning.length - one.beginning.length;
}

const ENTRIES = Object.entries(CATALOGUE)
  .map(([english, chinese]) => ({ pattern: parsePattern(english), chinese }))
  .toSorted((one, other) => byRank(one.pattern, other.pattern));

const HAN = /\p{Script=Han}/u;
const LATIN_END = new RegExp(`(?:[!-~]|${QUOTE}\\d+${END})$`);
const LATIN_START = new RegExp(`^[!-~${QUOTE}]`);

/** Chinese is set with a space between its characters and Latin letters or digits. */
function joinSpaced(left: string, right: string): string {
  const needsSpace =
    (HAN.test(left.slice(-1)) && LATIN_START.test(right)) ||
    (LATIN_END.test(left) && HAN.test(right.charAt(0))) ||
    (/\d$/.test(left) && /^[a-z]/i.test(right));
  return needsSpace ? `${left} ${right}` : left + right;
}

/** The words stay as they are, except the engine's name for a blank among the symbols of a grid. */
const listInChinese = (list: string) =>
  list
    .split(/, | and /)
    .map((word) => (word === "space" ? "空格" : word.replaceAll(" or ", " 或 ")))
    .join("、");

function fillIn(chinese: string, values: string[]): string {
  const parts = chinese.split(/\{(\d)\}/).map((part, at) => (at % 2 === 0 ? part : values[Number(part) - 1]));
  return parts.reduce<string>((text, part) => joinSpaced(text, part ?? ""), "");
}

/** The Chinese of a clause of marked text; `undefined` unless every word of it is in the catalogue. */
export function toChinese(clause: string): string | undefined {
  const pieces = new Map<string, string | undefined>();
  let tries = 0;

  function translate(text: string): string | undefined {
    for (const { pattern, chinese } of ENTRIES) {
      const values = match(pattern, text, fill);
      if (values) return fillIn(chinese, values);
      if (tries > MOST_TRIES) break;
    }
    return undefined;
  }

  function fill(slot: string, text: string): string | undefined {
    if (++tries > MOST_TRIES || !fits(slot, text)) return undefined;
    if (slot === "w" || slot === "l") return listInChinese(text);
    if (slot !== "p" || ["n", "q", "o"].some((plain) => fits(plain, text))) return text;
    if (!pieces.has(text)) pieces.set(text, translate(text));
    return pieces.get(text);
  }

  return clause.length <= LONGEST_CLAUSE ? translate(clause) : undefined;
}
