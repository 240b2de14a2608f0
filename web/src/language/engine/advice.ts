// Keeping the advice that a visitor of the page can follow.

import { END, OPTION, markOf } from "./marked";
import { fits, match, parsePattern } from "./pattern";
import { ALWAYS, IF_LACKING } from "./rewordings";

/** Whether every option that a part of the message names has a control. */
type CanFollow = (part: string) => boolean;

function rewording(table: Record<string, string>): (clause: string) => string {
  const entries = Object.entries(table).map(([old, text]) => ({ pattern: parsePattern(old), text }));
  return (clause) => {
    for (const { pattern, text } of entries) {
      const values = match(pattern, clause, (slot, part) => (fits(slot, part) ? part : undefined));
      if (values)
        return text.replaceAll(/\{(\w+)\}/g, (_, name: string) => values[Number(name) - 1] ?? markOf(name));
    }
    return clause;
  };
}

const [reword, rewordLacking] = [rewording(ALWAYS), rewording(IF_LACKING)];

/** A semicolon in brackets does not end a clause. */
const clausesOf = (text: string) => text.split(/; (?![^()]{0,400}\))/);

/** The number of one puzzle in a file, before the options that read it in another way. */
const LEADING_INDEX = new RegExp(`${OPTION}index\\d+${END} (?=${OPTION})`);

/** A clause without the alternatives that cannot be followed. It may be empty. */
function usablePart(clause: string, canFollow: CanFollow): string {
  if (canFollow(clause)) return clause;
  // The page reads every puzzle of a file with the same options, so they work with no index too.
  const reworded = rewordLacking(clause).replace(LEADING_INDEX, (index) => (canFollow(index) ? index : ""));
  return reworded.split(", or ").filter(canFollow).join(", or ");
}

/** The clauses to show. The first states a fact, and stays. Any later ones may be advice. */
export function usableClauses(marked: string, canFollow: CanFollow): string[] {
  const [fact = "", ...rest] = clausesOf(marked).map(reword).flatMap(clausesOf);
  const advice = rest.map((clause) => usablePart(clause, canFollow));
  const unlinked = advice.map((clause, at) =>
    advice[at - 1] === "" ? clause.replace(/^(or|else) /, "") : clause,
  );
  return [fact, ...unlinked].filter(Boolean);
}
