// What Play says.

import type { Hint, Outcome } from "slipmaze";
import type { PuzzleFacts } from "../engine/types";
import { type Text, t } from "../language";
import { noteInWords } from "../ui/messages";
import type { StatusLine } from "../ui/notice";
import { count, placeName, sentence, sentences } from "../ui/words";
import type { Position } from "./position";

/** By the names of the kinds that a puzzle can have. */
const RULES: Record<string, Text> = {
  floor: "The stone stops on the dotted floor.",
  blocks: "A brick block stops the stone, and breaks if the stone slid into it.",
  holes: "A hole swallows the stone.",
  arrows: "An arrow sends the stone the way that it points.",
  mirrors: "A mirror turns the stone, as it would turn light.",
  portals: "A portal puts the stone on its twin, still going the same way.",
  gems: "Take every gem. Until then, no star counts.",
  keys: "Pick up a key to pass a door. Each key opens one.",
  gates: "A gate closes behind the stone.",
  crates: "A crate slides on when a stone hits it. It can fill a hole.",
  stones: "Tap a stone to choose it. The stones stop each other, and only the green one wins.",
  fences: "A fence stops the stone from either side.",
};

/** A rule, with the kind of tile or piece that it is about. */
export type Rule = readonly [text: string, kind?: string];

function aimOf({ slides, rules, goals }: PuzzleFacts): Text | undefined {
  if (goals.length === 0) return "The last gem wins.";
  if (!slides) return undefined;
  return rules?.finish === "stop" ? "To win, stop on the star." : "To win, touch the star.";
}

export function rulesOf(facts: PuzzleFacts): Rule[] {
  const { rules, tiles, slides, mechanics, goals } = facts;
  const plain = tiles
    .filter((tile) => slides || tile === "hole")
    .map((tile) => (tile === "floor" ? tile : `${tile}s`));
  const kinds = Object.entries(RULES).filter(([kind]) => plain.includes(kind) || mechanics.includes(kind));
  const told = (text: Text | false | undefined): Rule[] =>
    text ? [[t(text, { moves: count(rules?.limit ?? 0, "move") })]] : [];
  const isMaze = !slides && mechanics.length === 0;
  return [
    ...told(
      slides
        ? "The stone slides until something stops it."
        : goals.length > 0 && "Find a way from the green disc to the star.",
    ),
    ...kinds.map(([kind, text]): Rule => [
      t(kind === "gems" && goals.length === 0 ? "Take every gem." : text),
      kind,
    ]),
    ...told(rules?.edge === "fall" && "Nothing stops it at the edge: fall off, and you lose."),
    ...told(rules?.edge === "wrap" && "Over the edge, it comes back on the far side."),
    ...told(aimOf(facts)),
    ...told(typeof rules?.limit === "number" && "You have {moves}."),
    ...told(
      isMaze && "Drag the disc to draw your line. A swipe, or Shift with an arrow, runs to the next fork.",
    ),
  ];
}

/** One of the engine's clauses, as a sentence. */
export const engineSentence = (clause: string) => sentence(noteInWords([clause]));

/** How the game ended, if it has. */
export function endingOf(
  { status, loss, made }: Position,
  best: Outcome | undefined,
): StatusLine | undefined {
  if (status === "playing") return undefined;
  if (status === "lost") return [sentences(engineSentence(loss ?? ""), t("Undo, or restart.")), "bad"];
  const moves = count(made.length, "move");
  if (best?.status !== "solved") return [t("Solved in {moves}!", { moves }), "good"];
  if (made.length === best.moves) return [t("Solved in {moves}, the best possible!", { moves }), "good"];
  return [t("Solved in {moves}. It can be done in {best}.", { moves, best: best.moves }), "good"];
}

/** What to do. `introduced` is the kind that a lesson brings in. */
export function promptOf(
  facts: PuzzleFacts,
  { gemsLeft }: Position,
  introduced: string | undefined,
): StatusLine {
  const rule = RULES[introduced ?? ""];
  if (rule) return [t("New: {rule}", { rule: t(rule) }), "plain"];
  if (gemsLeft > 0)
    return [
      t(facts.goals.length > 0 ? "Take every gem, and then reach the star." : "Take every gem."),
      "plain",
    ];
  if (facts.stones.length > 0)
    return [t("Get the green stone to the star. Tap any stone to throw that one."), "plain"];
  if (facts.slides) return [t("Slide the stone to the star: swipe, or use the arrow keys."), "plain"];
  const isMaze = facts.mechanics.length === 0 && facts.rules?.edge !== "wrap";
  return [
    t(
      isMaze
        ? "Drag the disc to the star, or use the arrow keys."
        : "Walk to the star: swipe, or use the arrow keys.",
    ),
    "plain",
  ];
}

export function bestOf(best: Outcome | undefined): string {
  if (!best) return "?";
  if (best.status === "solved") return String(best.moves);
  return best.status === "unsolvable" ? t("none") : `≥ ${best.lower_bound}`;
}

export function adviceOf(hint: Hint, facts: PuzzleFacts): StatusLine {
  if (hint.kind === "move") {
    const { direction, to } = hint.move;
    const way = direction
      ? t(`Go ${direction}.`)
      : t("Follow the arrow, to {place}.", { place: placeName(to, facts) });
    return [sentences(way, t("The goal is {moves} away.", { moves: count(hint.toGo, "move") })), "warn"];
  }
  if (hint.kind === "undo") {
    const undo = t(hint.enough ? "Undo {moves}." : "Undo at least {moves}.", {
      moves: count(hint.moves, "move"),
    });
    return [sentences(t("You can no longer win from here."), undo), "warn"];
  }
  const others = {
    won: "You have won already.",
    unsolvable: "This puzzle has no solution.",
    unknown: "The search gave up before it found a way on.",
  } as const;
  return [t(others[hint.kind]), "warn"];
}
