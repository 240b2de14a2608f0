// The cards that choose a puzzle: its kind, its difficulty or its topic, or a game to go on with.

import { type Course, gradeOf, lessons } from "slipmaze/internal";
import { factsOf } from "../engine";
import type { PuzzleFacts } from "../engine/types";
import { t, translated } from "../language";
import { element, html, markChoice, onChoice } from "../ui/dom";
import { swatchOf } from "../ui/swatch";
import { capital, count, joined, kindName, sizeName } from "../ui/words";
import { type Choice, type SavedGame, gameOf, lessonsWon, unfinishedGames } from "./saved";

/** The course's kind for the teaching course. */
export const LESSONS = "lessons";

/** The kind of course that makes puzzles like this one. None makes mazes of tiles. */
export function courseKindOf({ kind, shape }: PuzzleFacts): string | undefined {
  return kind === "walk" ? undefined : kind === "maze" ? shape : kind;
}

const isLesson = ({ kind, isLevel, wins }: Choice) => kind === LESSONS && isLevel && wins < lessons().length;

/** The kind of tile or piece that the puzzle is there to bring in. */
export const introducedBy = (choice: Choice) => (isLesson(choice) && lessons()[choice.wins]) || undefined;

export function titleOf(choice: Choice, facts: PuzzleFacts): string | null {
  return isLesson(choice)
    ? t("Lesson {n} of {all}", { n: choice.wins + 1, all: lessons().length })
    : facts.title;
}

export class Chooser {
  constructor(
    make: (change: Partial<Course>) => void,
    private readonly resume: (game: SavedGame) => void,
  ) {
    onChoice("play-kinds", (kind) => make({ kind, wins: kind === LESSONS ? lessonsWon() : 0 }));
    onChoice("play-levels", (level) => make({ level, wins: 0 }));
    onChoice("play-topics", (lesson) => make({ wins: Number(lesson) }));
  }

  /** It marks only what is true of the puzzle on show. */
  show(choice: Choice, facts: PuzzleFacts): void {
    const isTaught = choice.kind === LESSONS && choice.isLevel;
    markChoice("play-kinds", isTaught ? LESSONS : (courseKindOf(facts) ?? ""));
    markChoice("play-levels", choice.isLevel ? gradeOf(choice) : "");
    element("play-levels").hidden = isTaught;
    element("play-topics").hidden = !isTaught;
    if (isTaught) showTopics(choice.wins);
    this.showGames(choice.code);
  }

  /** Lists the unfinished games, but for the one on show. */
  showGames(shownCode: string): void {
    const games = unfinishedGames().filter(({ code }) => code !== shownCode);
    const items = games.flatMap((saved) => {
      try {
        return html("li", "", this.#offer(saved));
      } catch {
        // A damaged game cannot be gone on with.
        return [];
      }
    });
    element("play-games").replaceChildren(...items);
    element("play-unfinished").hidden = items.length === 0;
  }

  #offer(saved: SavedGame): HTMLButtonElement {
    const game = gameOf(saved);
    const facts = factsOf(game.puzzle);
    const name = html("span", "", titleOf(saved, facts) ?? kindName(facts));
    const button = html(
      "button",
      "",
      name,
      html("span", "note", joined(sizeName(facts), count(game.moves, "move"))),
    );
    button.addEventListener("click", () => this.resume(saved));
    return button;
  }
}

/** A button for each topic, which leads to its first lesson. */
function showTopics(lesson: number): void {
  const topics = ["ice", ...lessons().slice(1)].flatMap((name, first) => (name ? { name, first } : []));
  const buttons = topics.map(({ name, first }, index) => {
    const button = html("button", "", swatchOf(name === "ice" ? "start" : name), translated(capital(name)));
    button.value = String(first);
    button.classList.toggle("done", lessonsWon() >= (topics[index + 1]?.first ?? lessons().length));
    return button;
  });
  element("play-topics").replaceChildren(...buttons);
  markChoice(
    "play-topics",
    lesson < lessons().length ? String(topics.findLast(({ first }) => first <= lesson)?.first) : "",
  );
}
