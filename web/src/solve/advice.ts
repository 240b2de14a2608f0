// Taking a doubt or a refusal of the engine apart: what it says, and the other readings that it offers.

import type { ReadOptions } from "slipmaze";
import { type Mention, type Phrase, spell } from "slipmaze/internal";

export const ENDS = ["start", "goal"] as const;
export type End = (typeof ENDS)[number];

/** Another way to read a file. */
export interface Choice {
  options: ReadOptions;
  /** The length of its route, or `null` if it has none. Not every message tells. */
  moves?: number | null;
}

export interface Advice {
  /** The message, without the clauses that only offer a choice or ask for the ends. */
  words: Phrase;
  choices: Choice[];
  asksForEnds: boolean;
}

const CHOOSABLE = ["wall", "start", "goal", "lines", "width", "rules", "edge", "finish", "limit", "index"];
const NUMERIC = ["width", "limit"];

const isMention = (part: string | Mention) => typeof part !== "string";

/** A value such as ROW,COL only says what to give. A wall can really be a capital letter. */
const isPlaceholder = ({ option, value }: Mention) =>
  (option === "wall" ? /^(CHARS|NUMBERS)$/ : /^[A-Z]/).test(value ?? "");

/** The options to which a text asks the reader to give values. */
const wantedIn = (phrase: Phrase) =>
  phrase
    .filter(isMention)
    .filter(isPlaceholder)
    .map(({ option }) => option);

export const endsWantedIn = (phrase: Phrase) =>
  ENDS.filter((end) => wantedIn(phrase).some((option) => option.startsWith(end)));

const asksForEnds = (clause: Phrase) => endsWantedIn(clause).length > 0;

function clausesOf(phrase: Phrase): Phrase[] {
  const clauses: (string | Mention)[][] = [[]];
  for (const part of phrase) {
    const [first = "", ...later] = isMention(part) ? [part] : part.split("; ");
    clauses.at(-1)?.push(first);
    clauses.push(...later.map((text) => [text]));
  }
  return clauses;
}

/** Options that stand side by side choose one reading together. */
function groupsOf(clause: Phrase): Mention[][] {
  const groups: Mention[][] = [[]];
  for (const part of clause) {
    if (isMention(part)) groups.at(-1)?.push(part);
    else if (part !== " ") groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

const isChoosable = (mention: Mention) =>
  CHOOSABLE.includes(mention.option) && mention.value !== null && !isPlaceholder(mention);

const entryOf = ({ option, value }: Mention) =>
  [option, NUMERIC.includes(option) && value !== "none" ? Number(value) : value] as const;

function choicesIn(clause: Phrase): Choice[] {
  const answer = /^there is (?:a route of (\d+) moves?|no route) with /.exec(spell(clause));
  const moves = answer ? (answer[1] ? Number(answer[1]) : null) : undefined;
  return groupsOf(clause)
    .filter((group) => group.every(isChoosable))
    .map((group) => group.filter(({ option }) => option !== "index").map(entryOf))
    .filter((entries) => entries.length > 0)
    .map((entries) => ({ options: Object.fromEntries(entries), moves }));
}

/** Whether buttons say all that a clause does. In "mark one, or give …" and "name the walls with …" they do not. */
function isOnlyAnOffer(clause: Phrase, canTap: boolean): boolean {
  const isTapped = (option: string) => canTap && ENDS.some((end) => option.startsWith(end));
  if (spell(clause.slice(0, 1)).includes(", or ") || !wantedIn(clause).every(isTapped)) return false;
  return choicesIn(clause).length > 0 || asksForEnds(clause);
}

/** The first `facts` clauses state something, and offer nothing. `canTap` says that there is a picture to tap ends on. */
function adviceIn(phrase: Phrase, facts: number, canTap: boolean): Advice {
  const clauses = clausesOf(phrase);
  const cut = clauses.findIndex((clause, at) => at >= facts && isOnlyAnOffer(clause, canTap));
  const kept = cut < 0 ? clauses : clauses.slice(0, cut);
  const offers = clauses.slice(facts);
  return {
    words: joinTexts(kept.flatMap((clause, at) => (at > 0 ? ["; ", ...clause] : clause))),
    choices: offers.flatMap(choicesIn),
    asksForEnds: canTap && offers.some(asksForEnds),
  };
}

function joinTexts(parts: Phrase): Phrase {
  const joined: (string | Mention)[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof last === "string" && typeof part === "string") joined[joined.length - 1] = last + part;
    else joined.push(part);
  }
  return joined;
}

export const adviceInWarning = (warning: Phrase, canTap: boolean) => adviceIn(warning, 1, canTap);

export const adviceInHelp = (help: Phrase | null, canTap: boolean) => adviceIn(help ?? [], 0, canTap);
