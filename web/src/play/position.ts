// A game as it stands, in the forms that Play shows.

import type { Cell, Game, Move } from "slipmaze";
import { type PuzzleFacts, sameCell } from "../engine/types";

export type Position = Pick<
  Game,
  "status" | "loss" | "made" | "ways" | "canRedo" | "history" | "keys" | "gemsLeft"
> & { at: Cell };

export function positionOf(game: Game): Position {
  const { status, loss, position, made, ways, canRedo, history, keys, gemsLeft } = game;
  return { status, loss, at: position, made, ways, canRedo, history, keys, gemsLeft };
}

export const falls = ({ landing }: Pick<Move, "landing">) => landing === "hole" || landing === "off-board";

/** Where each piece is. A piece keeps its place in its list, and the main stone is the first. */
export interface Pieces {
  stones: Cell[];
  /** A crate that has filled a hole or left the board is nowhere. */
  crates: (Cell | undefined)[];
}

export const indexOfPiece = (pieces: (Cell | undefined)[], at: Cell) =>
  pieces.findIndex((piece) => piece && sameCell(piece, at));

export function piecesAfter(facts: PuzzleFacts, made: Move[]): Pieces {
  const pieces: Pieces = { stones: [facts.start, ...facts.stones], crates: [...facts.crates] };
  for (const { from, to, pushed } of made) {
    pieces.stones[indexOfPiece(pieces.stones, from)] = to;
    if (pushed)
      pieces.crates[indexOfPiece(pieces.crates, pushed.from)] = falls(pushed) ? undefined : pushed.to;
  }
  return pieces;
}
