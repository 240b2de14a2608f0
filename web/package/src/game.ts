import type * as standard from "../wasm/standard.js";
import { type Engine, call, callWith, checked, toJson } from "./engine.js";
import { invalid } from "./error.js";
import { HandleCache, handleOf } from "./handles.js";
import type { Name, PictureOptions, WorkOptions } from "./options.js";
import { Puzzle } from "./puzzle.js";
import type { Cell, Direction, Hint, Move } from "./results.js";
import { rowAndCol, textOf } from "./values.js";

type GameState = Pick<
  Game,
  "status" | "loss" | "position" | "stones" | "crates" | "keys" | "gemsLeft" | "movesLeft"
>;

const games = new HandleCache<standard.Game>();

const cellText = (cell: Cell) => rowAndCol(cell).join();

function moveText(move: string | Cell | Move): string {
  if (typeof move !== "object" || move === null) return textOf(move, "the move");
  return "notation" in move ? move.notation : cellText(move);
}

/** A puzzle in play, with undo and hints. It needs no freeing. */
export class Game {
  readonly puzzle: Puzzle;
  /** The moves made, and after them those that can be redone. The engine's copy can be made again from these. */
  readonly #moves: Move[];
  #count: number;
  #knownState: GameState | undefined;

  /** A game at its start, or after the moves of a saved `history`. */
  constructor(puzzle: Puzzle, history = "") {
    if (!(puzzle instanceof Puzzle))
      throw invalid("a game needs a puzzle", "make one with `generate` or `read`");
    this.puzzle = puzzle;
    this.#moves = JSON.parse(
      call((engine) => {
        const resume = () => new engine.Game(handleOf(engine, puzzle), textOf(history, "the history"));
        return games.get(engine, this, puzzle.code, resume).madeAfter(0);
      }),
    );
    this.#count = this.#moves.length;
  }

  /** A game that can no longer be won still goes on; only a hint tells. */
  get status(): "playing" | "won" | "lost" {
    return this.#state.status;
  }

  /** How it was lost, in words for people. */
  get loss(): string | null {
    return this.#state.loss;
  }

  /** Where the player, or the main stone, is. */
  get position(): Cell {
    return this.#state.position;
  }

  /** Where the other stones are. */
  get stones(): readonly Cell[] {
    return this.#state.stones;
  }

  get crates(): readonly Cell[] {
    return this.#state.crates;
  }

  /** The keys in hand. */
  get keys(): number {
    return this.#state.keys;
  }

  get gemsLeft(): number {
    return this.#state.gemsLeft;
  }

  /** The moves that the limit still allows, if there is one. */
  get movesLeft(): number | null {
    return this.#state.movesLeft;
  }

  /** The number of moves made and not undone. */
  get moves(): number {
    return this.#count;
  }

  /** Those moves, from the first. */
  get made(): Move[] {
    return this.#moves.slice(0, this.#count);
  }

  /** The moves that can be made now, by any stone, losing ones included. */
  get ways(): Move[] {
    return JSON.parse(this.#call((game) => game.ways()));
  }

  /** The moves made, as text to save. The constructor takes it back. */
  get history(): string {
    return this.#call((game) => game.history());
  }

  get canRedo(): boolean {
    return this.#count < this.#moves.length;
  }

  /** The name of a board's tile, after the changes that the moves made. */
  tile(cell: Cell): string | undefined {
    return this.#call((game) => game.tile(...rowAndCol(cell)));
  }

  /**
   * Makes a move, and tells what it did. An illegal one changes nothing, and gives `undefined`.
   *
   * @param move A direction or its letter, the cell to end on, or one of the `ways`.
   * @param from With a direction: the stone to throw, if not the main one.
   */
  move(move: Name<Direction> | Cell | Move, from?: Cell): Move | undefined {
    const isMade = this.#call((game) => game.make(moveText(move), from && cellText(from)));
    return isMade ? this.#addNewMoves()[0] : undefined;
  }

  /** Why a throw on a board is illegal, in words for people; `undefined` if the rule of movement allows it. */
  whyIllegal(direction: Name<Direction>, from?: Cell): string | undefined {
    return this.#call((game) => game.whyIllegal(moveText(direction), from && cellText(from)));
  }

  /** In a maze, goes on along the corridor to the next fork, and gives those moves. */
  runToFork(): Move[] {
    return this.#call((game) => game.runToFork()) > 0 ? this.#addNewMoves() : [];
  }

  /** Takes back the last move, if there is one, and gives it. */
  undo(): Move | undefined {
    if (this.#count === 0) return undefined;
    this.#call((game) => game.undo());
    this.#knownState = undefined;
    return this.#moves[--this.#count];
  }

  /** Makes the last undone move again, if there is one, and gives it. */
  redo(): Move | undefined {
    if (!this.canRedo) return undefined;
    this.#call((game) => game.redo());
    this.#knownState = undefined;
    return this.#moves[this.#count++];
  }

  /** Takes back every move. They can be redone. */
  restart(): void {
    while (this.#count > 0) this.undo();
  }

  /** The best next move, or how many moves to undo. */
  hint(options: WorkOptions = {}): Hint {
    return JSON.parse(callWith(options, (engine, json, watcher) => this.#handle(engine).hint(json, watcher)));
  }

  /** The picture of the puzzle as it stands now. It has the puzzle's own `layout`. */
  to(format: "svg", options: PictureOptions = {}): string {
    if (format !== "svg") throw invalid("a game is drawn only as SVG", 'give the format "svg"');
    return this.#call((game) => game.svg(toJson(checked(options))));
  }

  get #state(): GameState {
    const state: GameState = this.#knownState ?? JSON.parse(this.#call((game) => game.state()));
    return (this.#knownState = state);
  }

  #addNewMoves(): Move[] {
    this.#moves.length = this.#count;
    const added: Move[] = JSON.parse(this.#call((game) => game.madeAfter(this.#count)));
    for (const move of added) this.#moves.push(move);
    this.#count = this.#moves.length;
    this.#knownState = undefined;
    return added;
  }

  #call<T>(work: (game: standard.Game) => T): T {
    return call((engine) => work(this.#handle(engine)));
  }

  #handle(engine: Engine): standard.Game {
    return games.get(engine, this, this.puzzle.code, () => {
      const history = this.#moves.map(({ notation }) => notation).join(" ");
      const game = new engine.Game(handleOf(engine, this.puzzle), history);
      for (let count = this.#moves.length; count > this.#count; count--) game.undo();
      return game;
    });
  }
}
