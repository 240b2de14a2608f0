/** An option that a message names, perhaps with a value to give it. */
export interface Mention {
  option: string;
  value: string | null;
}

/** A message of the engine, with its options not yet spelled. */
export type Phrase = readonly (string | Mention)[];

/** A number, or a value in capitals such as `ROW,COL`, which only says what to give. */
const NEEDS_NO_QUOTES = /^(\d+(\.\d+)?$|[A-Z])/;

function asKey({ option, value }: Mention): string {
  if (value === null) return `\`${option}\``;
  return `\`${option}: ${NEEDS_NO_QUOTES.test(value) ? value : JSON.stringify(value)}\``;
}

export function spell(phrase: Phrase, spelling: (mention: Mention) => string = asKey): string {
  return phrase.map((part) => (typeof part === "string" ? part : spelling(part))).join("");
}
