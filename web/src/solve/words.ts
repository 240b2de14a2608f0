// What Solve says about a result, a refusal and a way to read a file.

import { type ReadOptions, SlipmazeError } from "slipmaze";
import { type Solution, detailsOf, spell } from "slipmaze/internal";
import { language, t, translated } from "../language";
import { noteInWords } from "../ui/messages";
import { type StatusLine, explain } from "../ui/notice";
import { capital, count, sentence, sentences } from "../ui/words";
import type { Choice } from "./advice";
import { type Attempt, type Fault, adviceOf } from "./attempts";

export function verdictOf({ outcome, reason, warnings }: Solution): StatusLine {
  switch (outcome.status) {
    case "traced":
      return [t("A route was traced. Nothing is proved, so check that it crosses no wall."), "warn"];
    case "unsolvable":
      return [sentence(t("No solution: {reason}", { reason: noteInWords([reason ?? ""]) })), "bad"];
    case "unknown": {
      const moves = count(outcome.lower_bound, "move");
      return [
        t("It is not established whether there is a solution. Any takes at least {moves}.", { moves }),
        "warn",
      ];
    }
    case "solved": {
      const moves = count(outcome.moves, "move");
      if (warnings.length > 0)
        return [t("As it was read, the shortest route takes {moves}.", { moves }), "good"];
      return [t("The shortest route takes {moves}.", { moves }), "good"];
    }
  }
}

/** The engine's cure for these kinds of file takes another program. A screenshot takes none. */
function unreadableKind(error: unknown): string | undefined {
  const statement = spell(detailsOf(error)?.statement ?? []);
  if (statement.startsWith("this build cannot read a PDF")) {
    return t("The page cannot read a PDF, or an SVG from another program.");
  }
  const kind = /^an? (HEIC|AVIF|TIFF) file /.exec(statement)?.[1];
  return kind && t("The page cannot read {kind} pictures.", { kind });
}

export function faultInWords({ error, name }: Fault): string {
  const kind = unreadableKind(error);
  const cure = t("Open it, take a screenshot of the maze, and give that instead.");
  return sentences(
    name && t("“{name}” was not opened.", { name: name() }),
    kind ?? explain(error),
    kind && cure,
  );
}

/** Without the advice that buttons give. */
export function refusalInWords(attempt: Attempt): string {
  const { refusal, draft, options } = attempt;
  if (!refusal) return "";
  // The drawing shows what is missing, and a tap mends it.
  if (draft) return explain(new SlipmazeError({ ...refusal, help: null, place: null }));
  const { words, asksForEnds } = adviceOf(attempt);
  return sentences(
    explain(new SlipmazeError({ ...refusal, help: spell(words) === "" ? null : words })),
    asksForEnds &&
      options.startPixel &&
      options.goalPixel &&
      t("Set the ends again, or try a sharper picture."),
  );
}

function wallInWords(wall: string | number): string {
  if (wall === "dark") return t("dark is the wall");
  if (wall === "light") return t("light is the wall");
  return wall === "none" ? t("nothing is a wall") : t("“{wall}” is the wall", { wall });
}

function endsInWords({ start, goal, startPixel, goalPixel }: ReadOptions): (string | undefined)[] {
  if (start && goal) return [t("from ({start}) to ({goal})", { start: String(start), goal: String(goal) })];
  return [
    start && t("start at ({cell})", { cell: String(start) }),
    startPixel && t("the start that you set"),
    goal && t("goal at ({cell})", { cell: String(goal) }),
    goalPixel && t("the goal that you set"),
  ];
}

function rulesInWords({ rules, edge, finish, limit }: ReadOptions): (string | false | undefined)[] {
  return [
    rules === "walk" && t("walk step by step"),
    rules === "ice" && t("slide as on ice"),
    rules === "curling" && t("slide as in curling"),
    edge === "wall" && t("stop at the edge"),
    edge === "fall" && t("fall off the edge"),
    edge === "wrap" && t("wrap round the edge"),
    finish === "catch" && t("touching the goal wins"),
    finish === "stop" && t("only stopping on the goal wins"),
    limit === "none" && t("no limit on moves"),
    typeof limit === "number" && t("at most {moves}", { moves: count(limit, "move") }),
  ];
}

export function optionsInWords(options: ReadOptions): string {
  const { wall, lines, width, inputFormat, encoding } = options;
  const parts = [
    lines !== undefined && t("read lines {lines}", { lines: String(lines).replace("..", "–") }),
    width !== undefined && t("{n} cells in a row", { n: width }),
    inputFormat && t("the format is {name}", { name: translated(inputFormat) }),
    encoding && t("the encoding is {name}", { name: encoding }),
    wall !== undefined && wallInWords(wall),
    ...rulesInWords(options),
    ...endsInWords(options),
  ];
  return parts.filter(Boolean).join(language() === "zh" ? "，" : ", ");
}

export function choiceInWords({ options, moves }: Choice): [label: string, result: string | undefined] {
  const result = moves === null ? t("no route") : moves === undefined ? undefined : count(moves, "move");
  return [capital(optionsInWords(options)), result];
}
