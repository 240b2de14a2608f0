// The heading of the table, and the card that gives the moves and says how the file was read.

import { Puzzle } from "slipmaze";
import type { Solution } from "slipmaze/internal";
import { type Text, t } from "../language";
import { element, find, html } from "../ui/dom";
import { noteInWords } from "../ui/messages";
import { count, joined, kindName, sentence, sizeName } from "../ui/words";
import type { Attempt } from "./attempts";
import { MOST_LISTED } from "./jobs";

const ARROWS: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };

/** Beyond this many turns nobody follows arrows, and the letters are enough. */
const MOST_RUNS = 60;

function subtitleOf({ solution, titles }: Attempt): string {
  if (titles.length > MOST_LISTED) return t("The first {puzzles}", { puzzles: count(MOST_LISTED, "puzzle") });
  if (solution?.outcome.status === "traced") return t("A picture with no square cells");
  if (!solution?.code) return "";
  const puzzle = new Puzzle(solution.code);
  return joined(kindName(puzzle), sizeName({ shape: puzzle.shape, size: [puzzle.width, puzzle.height] }));
}

export function showHeading(attempt: Attempt): void {
  element("solve-title").textContent = attempt.source.name();
  element("solve-subtitle").textContent = subtitleOf(attempt);
  const list = find("#solve-pack", HTMLSelectElement);
  const labels = attempt.titles
    .slice(0, MOST_LISTED)
    .map((title, at, all) =>
      title ? `${at + 1}. ${title}` : t("Puzzle {n} of {all}", { n: at + 1, all: all.length }),
    );
  list.replaceChildren(...labels.map((label) => new Option(label)));
  list.selectedIndex = attempt.index;
  list.hidden = labels.length < 2;
}

/** The moves with each straight run as one arrow. Several stones would need more than arrows. */
function arrowsOf({ outcome }: Solution): HTMLElement[] {
  const letters = outcome.status === "solved" && !outcome.from ? outcome.directions : undefined;
  const runs = letters?.match(/(.)\1*/g) ?? [];
  if (runs.length > MOST_RUNS) return [];
  return runs.map((run) =>
    html("span", "", html("b", "", ARROWS[run.charAt(0)] ?? ""), run.length > 1 ? String(run.length) : ""),
  );
}

/** The route as text to copy, and what its letters or numbers mean. */
function routeOf({ outcome, notation }: Solution): [route: string, meaning: Text] | undefined {
  if (outcome.status !== "solved" || outcome.moves === 0) return undefined;
  if (notation) return [notation, "U, D, L and R are up, down, left and right."];
  return [outcome.path.join(" "), "These are the cells of the route, counted from 0."];
}

function caveatOf({ outcome, code, overlay }: Solution): Text | undefined {
  if (outcome.status === "traced") return "A traced route has no count of moves, and need not be shortest.";
  if (!code) return "The puzzle has too many cells for the page to draw, play or edit.";
  return overlay ? "The result is proved for the walls as they were read." : undefined;
}

function write(id: string, text: string | null | undefined): void {
  Object.assign(element(id), { textContent: text ?? "", hidden: !text });
}

export function showAnswer(solution: Solution | undefined): void {
  element("solve-answer").hidden = !solution;
  if (!solution) return;
  const [arrows, [route, meaning] = [], caveat] = [arrowsOf(solution), routeOf(solution), caveatOf(solution)];
  element("solve-arrows").replaceChildren(...arrows);
  element("solve-arrows").hidden = arrows.length === 0;
  write("solve-route", route);
  write("solve-meaning", meaning && t(meaning));
  write("solve-caveat", caveat && t(caveat));
  write("solve-note", solution.note && sentence(t("Read as: {note}", { note: noteInWords(solution.note) })));
  element("solve-handover").hidden = !solution.code;
  element("solve-download").hidden = !solution.code && !solution.overlay;
}
