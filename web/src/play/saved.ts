// The games that the browser keeps: the one played last, and every other that was left unfinished.

import { Game } from "slipmaze";
import type { Course } from "slipmaze/internal";
import { puzzleOf } from "../engine";
import { restore, store } from "../storage";

const MOST_GAMES = 20;

/** Browsers allow a page a few million characters. The newest unfinished game is kept however long it is. */
const MOST_CHARACTERS = 600_000;

/** A puzzle, and the course that gives the next one. */
export interface Choice extends Course {
  code: string;
  /** Whether the course made this puzzle too. One from a link or from another view is not its level. */
  isLevel: boolean;
}

export interface SavedGame extends Choice {
  history: string;
}

export function savedGameOf(record: unknown): SavedGame {
  const { code, history = "", kind, level, wins, isLevel } = Object(record);
  const course = { kind: String(kind), level: String(level), wins: Number(wins) || 0 };
  return { code: String(code), history: String(history), ...course, isLevel: isLevel === true };
}

/** Throws if the record is damaged. */
export const gameOf = ({ code, history }: SavedGame) => new Game(puzzleOf(code), history);

/** The newest first. */
export const unfinishedGames = (): SavedGame[] =>
  restore("games", ({ games }) => (Array.isArray(games) ? games.map(savedGameOf) : [])) ?? [];

export const lastGame = () => restore("play", savedGameOf);

/** The moves that were made in a puzzle, in this tab or in another. */
export const findGame = (code: string) =>
  [lastGame(), ...unfinishedGames()].find((game) => game?.code === code);

/** Keeps a game that is being left, and says whether there was anything to keep. */
export function setAside(game: SavedGame): boolean {
  let isUnfinished = game.history !== "";
  try {
    isUnfinished &&= gameOf(game).status !== "won";
  } catch {
    return false;
  }
  const games = [
    ...(isUnfinished ? [game] : []),
    ...unfinishedGames().filter(({ code }) => code !== game.code),
  ];
  let room = MOST_CHARACTERS;
  const fits = ({ code, history }: SavedGame, index: number) =>
    (room -= code.length + history.length) > 0 || index === 0;
  store("games", { games: games.slice(0, MOST_GAMES).filter(fits) });
  return isUnfinished;
}

/** The game that this replaces may be that of another tab. */
export function saveGame(game: SavedGame): void {
  const last = lastGame();
  if (last && last.code !== game.code) setAside(last);
  store("play", game);
}

/** How far the visitor has come in the teaching course. */
export const lessonsWon = (): number => restore("course", ({ wins }) => Number(wins) || 0) ?? 0;

export function saveLessonsWon(wins: number): void {
  if (wins > lessonsWon()) store("course", { wins });
}
