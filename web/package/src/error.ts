import { type Phrase, spell } from "./phrase.js";

/** An error as the engine gives it. */
export interface ErrorDetails {
  kind: SlipmazeError["kind"];
  /** The option whose value is wrong. */
  option: string | null;
  statement: Phrase;
  help: Phrase | null;
  place: SlipmazeError["place"];
}

/** Kept out of the class, because only the web page may rely on them. */
const detailsByError = new WeakMap<object, ErrorDetails>();

export const detailsOf = (error: unknown): ErrorDetails | undefined =>
  error instanceof SlipmazeError ? detailsByError.get(error) : undefined;

/** Why something could not be done. The message gives the place, the fault and the cure; its wording may change. */
export class SlipmazeError extends Error {
  override readonly name = "SlipmazeError";
  /**
   * - `invalid`: the input or the request is wrong, or can never be met.
   * - `too-large`: the puzzle is past a limit, or memory ran out.
   * - `gave-up`: the budget ran out first.
   * - `internal`: the engine could not be loaded, or stopped with a fault.
   */
  readonly kind: "invalid" | "too-large" | "gave-up" | "internal";
  /** The options that the message names. */
  readonly options: readonly string[];
  /** Where in a text the fault is, counted from 1. */
  readonly place: { line: number; column: number } | null;

  /** Only the package makes these. */
  constructor(details: ErrorDetails, cause?: unknown) {
    const { kind, option, statement, help, place } = details;
    const where = [option && `\`${option}\`: `, place && `line ${place.line}, column ${place.column}: `];
    super(`${where.join("")}${spell(statement)}${help ? `; ${spell(help)}` : ""}`, cause ? { cause } : {});
    const named = [...statement, ...(help ?? [])].flatMap((part) =>
      typeof part === "string" ? [] : part.option,
    );
    this.kind = kind;
    this.options = [...new Set(option ? [option, ...named] : named)];
    this.place = place;
    detailsByError.set(this, details);
  }
}

export function invalid(statement: string, ...help: Phrase): SlipmazeError {
  return new SlipmazeError({ kind: "invalid", option: null, statement: [statement], help, place: null });
}

export function internal(statement: string, cause: unknown): SlipmazeError {
  return new SlipmazeError(
    { kind: "internal", option: null, statement: [statement], help: null, place: null },
    cause,
  );
}

/** The error for what a call of the engine threw. */
export function errorOf(thrown: unknown): unknown {
  if (typeof thrown === "string") return new SlipmazeError(JSON.parse(thrown));
  if (thrown instanceof WebAssembly.RuntimeError) {
    return internal("the engine ran out of memory, or met a fault of its own", thrown);
  }
  return thrown;
}
