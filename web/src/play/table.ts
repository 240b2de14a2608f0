import type { Cell, Game, Hint, Move } from "slipmaze";
import { sameCell } from "../engine/types";
import { t } from "../language";
import { element, onClick } from "../ui/dom";
import { type Spot, bestAligned, straightened } from "../ui/geometry";
import { type StatusLine, runInBackground, say } from "../ui/notice";
import { type MoveAnimation, PlayArea } from "./area";
import { Coach } from "./coach";
import { type Controls, followGestures } from "./gestures";
import { type Position, indexOfPiece, piecesAfter, positionOf } from "./position";
import { showPosition, speakPlace } from "./scoreboard";
import { Watch } from "./watch";
import { adviceOf, bestOf, endingOf, engineSentence, promptOf } from "./words";

/** The game on the board: its moves, and what is said about them. */
export class Table implements Controls {
  readonly area: PlayArea;
  readonly #watch: Watch;
  readonly #coach = new Coach();
  #game: Game;
  #position: Position;
  /** The stone that the next move throws, as `Pieces` counts them. */
  #stone = 0;
  #introduced: string | undefined;

  /** @param moved Is called after every change that the player makes. */
  constructor(
    game: Game,
    private readonly moved: () => void,
  ) {
    this.area = new PlayArea(game.puzzle);
    this.#watch = new Watch(this.area, () => this.#draw());
    this.#game = game;
    this.#position = positionOf(game);
    followGestures(this.area, this);
    onClick("play-undo", () => this.undo());
    onClick("play-redo", () => this.#made(this.#game.redo()));
    onClick("play-restart", () => {
      this.#game.restart();
      this.#stone = 0;
      this.#changed();
    });
    onClick("play-hint", () => runInBackground(this.#hint()));
  }

  /** `introduced` is the kind of tile that a lesson brings in. It draws nothing yet. */
  begin(game: Game, introduced: string | undefined): void {
    this.#watch.stop();
    this.#coach.cancelHint();
    this.area.load(game.puzzle);
    [this.#game, this.#position, this.#stone, this.#introduced] = [game, positionOf(game), 0, introduced];
    this.#watch.offerMethods(typeof game.puzzle.rules?.limit === "number");
    const showBest = () => {
      element("play-best").textContent = bestOf(this.#coach.best);
      if (this.#position.status === "won" || this.#coach.best?.status === "unsolvable")
        say("play", this.#status());
    };
    runInBackground(this.#coach.begin(game.puzzle.code).then(showBest));
  }

  show(): void {
    if (!this.#watch.stop()) this.#draw();
    element("play-best").textContent = bestOf(this.#coach.best);
  }

  hide(): void {
    this.#watch.stop();
  }

  position(): Position {
    return this.#position;
  }

  chosen(): Cell {
    return this.#stones()[this.#stone] ?? this.#position.at;
  }

  chooseAt(cell: Cell): boolean {
    const stone = indexOfPiece(this.#stones(), cell);
    const isOther = stone >= 0 && stone !== this.#stone;
    if (isOther) this.#choose(stone);
    return isOther;
  }

  /** Chooses the next stone or the one before, and says whether there are several. */
  chooseBy(step: 1 | -1): boolean {
    const { length } = this.#stones();
    if (length > 1) this.#choose((this.#stone + step + length) % length);
    return length > 1;
  }

  steer(heading: Spot, run: boolean): void {
    const aim = this.area.stage.facts.shape === "square" ? straightened(heading) : heading;
    const [ways, last] = [this.#ways(), this.#position.made.at(-1)];
    // Where a key fits two ways equally, it goes on and not back.
    const onwards = ways.filter(({ to }) => !last || !sameCell(to, last.from));
    const way = bestAligned([...onwards, ...ways], aim, (move) => this.area.heading(move));
    if (way) this.take(way, run);
    else if (this.#position.status === "playing") this.#refuse(aim);
  }

  take(way: Move, run = false): void {
    const move = this.#game.move(way);
    this.#made((run && this.#game.runToFork().at(-1)) || move);
  }

  undo(): void {
    const move = this.#game.undo();
    if (move) this.#changed({ move, backwards: true });
  }

  #stones(): Cell[] {
    const { facts } = this.area.stage;
    return facts.stones.length > 0 ? piecesAfter(facts, this.#position.made).stones : [this.#position.at];
  }

  #ways(): Move[] {
    const at = this.chosen();
    return this.#position.ways.filter(({ from }) => sameCell(from, at));
  }

  #choose(stone: number): void {
    this.#stone = stone;
    this.area.choose(stone);
    speakPlace(this.chosen(), this.#ways(), this.area.stage.facts);
  }

  /** Shows that a move cannot be made, and says why unless that is plain to see. */
  #refuse(aim: Spot): void {
    this.#watch.stop();
    this.area.bump(this.#stone, aim);
    if (this.area.stage.facts.kind === "maze") return;
    const [row, col] = this.chosen();
    const direction = aim.x === 0 ? (aim.y > 0 ? "down" : "up") : aim.x > 0 ? "right" : "left";
    const why = this.#game.whyIllegal(direction, [row, col]);
    if (this.area.slides && this.#game.tile([row + aim.y, col + aim.x]) === "block") {
      say("play", [
        t("The stone is already against that block. A block breaks only if the stone slides into it."),
        "warn",
      ]);
    } else if (why && !this.#coach.movesToUndo(this.#position.made))
      say("play", [engineSentence(why), "warn"]);
  }

  #made(move: Move | undefined): void {
    if (move) this.#changed({ move, wins: this.#game.status === "won" });
  }

  #changed(animation?: MoveAnimation): void {
    this.#position = positionOf(this.#game);
    // The choice stays with the stone that moved last.
    const at = animation?.move[animation.backwards ? "from" : "to"];
    if (at) this.#stone = indexOfPiece(this.#stones(), at);
    this.#coach.cancelHint();
    this.#watch.stop();
    this.#draw(animation);
    this.moved();
  }

  #draw(animation?: MoveAnimation): void {
    this.area.show(this.#position.made, animation);
    this.#choose(this.#stone);
    showPosition(this.#position);
    say("play", this.#status());
  }

  #status(): StatusLine {
    const [{ facts }, { best }] = [this.area.stage, this.#coach];
    const advice: Hint | undefined =
      best?.status === "unsolvable" ? { kind: "unsolvable" } : this.#coach.movesToUndo(this.#position.made);
    return (
      endingOf(this.#position, best) ??
      (advice ? adviceOf(advice, facts) : promptOf(facts, this.#position, this.#introduced))
    );
  }

  async #hint(): Promise<void> {
    const hint = await this.#coach.hint(this.#game.puzzle.code, this.#position);
    this.#watch.stop();
    if (hint.kind === "move") {
      this.chooseAt(hint.move.from);
      this.area.point(hint.move);
    }
    say("play", adviceOf(hint, this.area.stage.facts));
  }
}
