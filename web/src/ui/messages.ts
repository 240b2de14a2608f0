// The engine's messages in the page's words. The page has fields where the package has options.

import { type ErrorDetails, type Mention, type Phrase, spell } from "slipmaze/internal";
import { labelsOf } from "./labels";

/** Stands for an option that the page lacks, until the advice around it is removed. */
const MISSING = "\0";

/** The labels of an option's fields, with the value if one is named; `undefined` if the page lacks the option. */
function asFields({ option, value }: Mention): string | undefined {
  const labels = labelsOf(option);
  if (labels.length === 0) return undefined;
  // A value in capitals, such as ROW,COL, only says what to type, and the field shows that itself.
  if (labels.length === 1 && value !== null && !/^[A-Z]/.test(value)) return `“${labels[0]}: ${value}”`;
  return labels.map((label) => `“${label}”`).join(" and ");
}

/** All of a message. An option that the page lacks is given by its name in words. */
const statementOf = (phrase: Phrase) =>
  spell(phrase, (mention) => asFields(mention) ?? mention.option.replaceAll(/[A-Z]/g, " $&").toLowerCase());

/** Its clauses, each without the alternatives that need an option which the page lacks. */
function usableClauses(phrase: Phrase): string[] {
  const clauses = spell(phrase, (mention) => asFields(mention) ?? MISSING).split("; ");
  return clauses.map((clause) =>
    clause
      .split(", or ")
      .filter((way) => !way.includes(MISSING))
      .join(", or "),
  );
}

const joinClauses = (clauses: (string | undefined)[]) => clauses.filter(Boolean).join("; ");

/** A warning or a note. Its first clause states a fact, and any later ones may be advice. */
export const noteInWords = (phrase: Phrase) =>
  joinClauses([statementOf(phrase).split("; ")[0], ...usableClauses(phrase).slice(1)]);

export function errorInWords({ kind, option, statement, help, place }: ErrorDetails): string {
  // The library's first advice is a larger budget, which the page does not offer.
  const cure = kind === "gave-up" ? ["ask for less, or try another size or seed"] : usableClauses(help ?? []);
  const field = option && asFields({ option, value: null });
  const where = [field && `${field}: `, place && `line ${place.line}, column ${place.column}: `];
  return where.join("") + joinClauses([statementOf(statement), ...cure]);
}
