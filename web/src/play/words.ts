// What Play says.

import type { Hint, Outcome } from "slipmaze";
import type { PuzzleFacts, Position } from "../engine/types";
import type { StatusLine } from "../ui/notice";
import { count, sentence } from "../ui/words";

const TILE_RULES: Record<string, string> = {
  floor: "It stops on the dotted floor.",
  block: "A brick block stops it, and breaks if the stone slid into it.",
  hole: "A hole swallows it.",
};

export function rulesOf({ rules, tiles, slides }: PuzzleFacts): string[] {
  return [
    slides ? "The stone slides until something stops it." : "Find a way from the green disc to the star.",
    ...tiles.filter((tile) => slides || tile === "hole").map((tile) => TILE_RULES[tile]),
    rules?.edge === "fall" && "Nothing stops it at the edge: fall off, and you lose.",
    slides && (rules?.finish === "stop" ? "To win, stop on the star." : "To win, touch the star."),
    typeof rules?.limit === "number" && `You have ${count(rules.limit, "move")}.`,
    !slides && "Drag the disc to draw your line. A swipe, or Shift with an arrow, runs to the next fork.",
  ].filter((line) => typeof line === "string");
}

export function statusOf(
  { status, loss, made }: Position,
  best: Outcome | undefined,
  slides: boolean,
): StatusLine {
  if (status === "lost") return [`${sentence(loss ?? "")} Undo, or restart.`, "bad"];
  if (status === "won") {
    const solved = `Solved in ${count(made.length, "move")}`;
    if (best?.status !== "solved") return [`${solved}!`, "good"];
    return [
      made.length === best.moves
        ? `${solved}, the best possible!`
        : `${solved}. It can be done in ${best.moves}.`,
      "good",
    ];
  }
  if (best?.status === "unsolvable") return ["This puzzle has no solution.", "warn"];
  return [
    slides
      ? "Slide the stone to the star: swipe, or use the arrow keys."
      : "Drag the disc to the star, or use the arrow keys.",
    "plain",
  ];
}

export function bestOf(best: Outcome): string {
  if (best.status === "solved") return String(best.moves);
  return best.status === "unsolvable" ? "none" : `≥ ${best.lower_bound}`;
}

export function adviceOf(hint: Hint, place: string): StatusLine {
  if (hint.kind === "move") {
    const way = hint.move.direction ? `Go ${hint.move.direction}` : `Follow the arrow, to ${place}`;
    return [`${way}. The goal is ${count(hint.toGo, "move")} away.`, "warn"];
  }
  if (hint.kind === "undo") {
    return [
      `You can no longer win from here. Undo ${hint.enough ? "" : "at least "}${count(hint.moves, "move")}.`,
      "warn",
    ];
  }
  const others = {
    won: "You have won already.",
    unsolvable: "This puzzle has no solution.",
    unknown: "The search gave up before it found a way on.",
  };
  return [others[hint.kind], "warn"];
}
